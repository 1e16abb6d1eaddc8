#include "blocks/page/blocks_page.h"

#include "blocks/model/rulebook.h"
#include "blocks/page/blocks_settings.h"
#include "page/guide.h"
#include "page/names.h"
#include "page/record_names.h"
#include "runtime/key_text.h"

namespace surefoot::blocks {

BlocksPage::BlocksPage(const PageContext& context)
    : ArcadePage(rulebook(), context),
      view_(session(), context.sound, context.now, &context.stage) {
    view_.setObjectName("blocksView");
}

QString BlocksPage::nameOf(Mode mode) {
    if (mode == Mode::Marathon) {
        return tr("Marathon");
    }
    return mode == Mode::Sprint ? tr("Sprint") : tr("Ultra");
}

QString BlocksPage::nameOf(const arcade::Start& start) const {
    const auto mode = static_cast<Mode>(start.mode);
    return mode == Mode::Marathon ? nameOf(mode) + " · " + tr("Level %L1").arg(start.level)
                                  : nameOf(mode);
}

void BlocksPage::takeSettings() {
    ArcadePage::takeSettings();
    view_.setHandling(
        {settings()[kRepeatDelay], settings()[kRepeatInterval], settings()[kSoftDropFactor]});
    view_.setAccessibleName(Names::withoutMnemonic(title()));
}

arcade::Start BlocksPage::startOf(const Settings& settings) const {
    return {.mode = static_cast<int>(settings[kMode]),
            .level = settings[kMode] == Mode::Marathon ? settings[kFirstLevel] : 1};
}

Settings BlocksPage::settingsPlaying(const arcade::Start& start) const {
    const Settings playing = settings().with(kMode, static_cast<Mode>(start.mode));
    return playing[kMode] == Mode::Marathon ? playing.with(kFirstLevel, start.level) : playing;
}

std::optional<Settings> BlocksPage::settingsFor(int level) const {
    return level < kMode.values.size() ? std::optional(settings().with(kMode, kMode.values[level]))
                                       : std::nullopt;
}

bool BlocksPage::isLandmark(Input input) const {
    return input == inputOf(blocks::Command::HardDrop);
}

Readings BlocksPage::readings() {
    const int left = std::max(0, kSprintLines - game().tally().lines);
    return {game().mode() == Mode::Sprint ? Reading{"rows", tr("Lines left"), left}
                                          : scoreReading(game().tally().score),
            timeReading(game().mode() == Mode::Ultra ? kUltraTime : 0)};
}

Status BlocksPage::gameStatus() {
    Status status = ArcadePage::gameStatus();
    const QMap<Mode, QString> terms{
        {Mode::Marathon, tr("Endless, from level %L1").arg(settings()[kFirstLevel])},
        {Mode::Sprint, tr("40 lines, against the clock")},
        {Mode::Ultra, tr("2 minutes, for the score")}};
    for (const Mode mode : kMode.values) {
        status.levels.append({nameOf(mode), terms[mode]});
    }
    status.levels.append({tr("Set the starting level…"), {}, true});
    status.level = session().isWatching() ? -1 : placeOf(kModeKeys, game().mode());
    return status;
}

Notice BlocksPage::playingNotice() {
    const auto named = [this](const QStringList& commands) { return keyNames(keys(), commands); };
    return {{.title = nameOf(session().run().start),
             .figures = {{tr("Move"), named({"blocks.left", "blocks.right"})},
                         {tr("Turn"), named({"blocks.turn-left", "blocks.turn-right"})},
                         {tr("Soft drop"), named({"blocks.soft-drop"})},
                         {tr("Hard drop"), named({"blocks.hard-drop"})},
                         {tr("Hold"), named({"blocks.hold"})}}}};
}

NoticeWords BlocksPage::summary(const records::Entry& entry) {
    const bool complete = game().isComplete();
    const bool sprint = game().mode() == Mode::Sprint;
    const QString time = Names::ofTime(entry.time);
    const double pace = static_cast<double>(entry.moves) * 1000 /
                        static_cast<double>(std::max<Milliseconds>(1, entry.time));
    return {
        .tone = complete ? Notice::Tone::Good : Notice::Tone::Bad,
        .glyph = complete ? "trophy" : "blocks",
        .title = complete ? (sprint ? tr("Sprint finished!") : tr("Time is up!")) : tr("Game over"),
        .headline = sprint ? time : RecordNames::ofScore(entry.score),
        .figures = {{tr("Lines"), QLocale().toString(entry.solved)},
                    {tr("Level"), QLocale().toString(game().level())},
                    sprint ? NamedFigure{RecordNames::ofScores(), QLocale().toString(entry.score)}
                           : NamedFigure{RecordNames::timeColumn().title, time},
                    {tr("Pieces a second"), RecordNames::figure(pace, 2)}}};
}

RecordsSpec BlocksPage::recordsSpec() {
    const auto modeOf = [](const records::Category& category) {
        return valueOf(kModeKeys, category.mode).value_or(Mode::Marathon);
    };
    RecordsSpec spec = recordsSpecWith(
        {RecordNames::scoreColumn(), RecordNames::timeColumn(),
         RecordNames::countColumn(tr("Lines"), records::Order::Solved, &records::Entry::solved),
         RecordNames::countColumn(tr("Pieces"), records::Order::Moves, &records::Entry::moves)});
    spec.nameOf = [this, modeOf](const records::Category& category) {
        return nameOf(
            {.mode = static_cast<int>(modeOf(category)), .level = category.level.toInt()});
    };
    spec.placeOf = [modeOf](const records::Category& category) {
        return static_cast<int>(modeOf(category)) * 100 + category.level.toInt();
    };
    spec.measureOf = [modeOf](const records::Category& category) {
        return modeOf(category) == Mode::Sprint ? RecordsSpec::Measure::Time
                                                : RecordsSpec::Measure::Score;
    };
    return spec;
}

} // namespace surefoot::blocks
