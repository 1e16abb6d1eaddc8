#include "shell/arcade/blocks_page.h"

#include "blocks/model/rulebook.h"
#include "runtime/key_text.h"
#include "shell/commands.h"
#include "shell/names.h"
#include "shell/records/record_names.h"

namespace surefoot {

BlocksPage::BlocksPage(const Parts& parts)
    : ArcadePage(blocks::rulebook(), parts),
      blocksView_(new blocks::BlocksView(session(), parts.sound, parts.now, &parts.stage)) {
    blocksView_->setObjectName("blocksView");
    setView(blocksView_);
}

QString BlocksPage::nameOf(blocks::Mode mode) {
    return QStringList{tr("Marathon"), tr("Sprint"), tr("Ultra")}[static_cast<int>(mode)];
}

QString BlocksPage::nameOf(const arcade::Start& start) const {
    const blocks::Mode mode = blocks::kModeKeys[start.mode].value;
    return mode == blocks::Mode::Marathon ? nameOf(mode) + " · " + tr("Level %L1").arg(start.level)
                                          : nameOf(mode);
}

void BlocksPage::apply(const Settings& settings, const Theme& theme) {
    ArcadePage::apply(settings, theme);
    blocksView_->setHandling(settings.handling);
    blocksView_->setAccessibleName(Names::of(GameKind::Blocks));
}

arcade::Start BlocksPage::startOf(const Settings& settings) const {
    return {.mode = static_cast<int>(settings.blocksMode),
            .level = settings.blocksMode == blocks::Mode::Marathon ? settings.firstLevel : 1};
}

Settings BlocksPage::settingsPlaying(const arcade::Start& start) const {
    const Settings playing = *settingsFor(start.mode);
    return playing.blocksMode == blocks::Mode::Marathon
               ? playing.with(&Settings::firstLevel, start.level)
               : playing;
}

std::optional<Settings> BlocksPage::settingsFor(int level) const {
    if (level >= std::ssize(blocks::kModeKeys)) {
        return std::nullopt;
    }
    return settings().with(&Settings::blocksMode, blocks::kModeKeys[level].value);
}

bool BlocksPage::isLandmark(Input input) const {
    return input == inputOf(blocks::Command::HardDrop);
}

std::array<Reading, 2> BlocksPage::readings() {
    const int left = std::max(0, blocks::kSprintLines - game().tally().lines);
    return {game().mode() == blocks::Mode::Sprint ? Reading{"rows", tr("Lines left"), left}
                                                  : scoreReading(game().tally().score),
            timeReading(game().mode() == blocks::Mode::Ultra ? blocks::kUltraTime : 0)};
}

Status BlocksPage::status() {
    Status status = statusAs(GameKind::Blocks);
    status.levels = {
        {nameOf(blocks::Mode::Marathon), tr("Endless, from level %L1").arg(settings().firstLevel)},
        {nameOf(blocks::Mode::Sprint), tr("40 lines, against the clock")},
        {nameOf(blocks::Mode::Ultra), tr("2 minutes, for the score")},
        {tr("Set the starting level…"), {}, true}};
    status.level = session().isWatching() ? -1 : session().run().start.mode;
    return status;
}

Notice BlocksPage::playingNotice() {
    const KeyMap keys = keyMapOf(settings().keys);
    const auto named = [&](const char* command) { return keyName(keys[command]); };
    QStringList jobs{tr("%1 %2 move").arg(named("blocks.left"), named("blocks.right")),
                     tr("%1 %2 turn").arg(named("blocks.turn-left"), named("blocks.turn-right")),
                     tr("%1 soft drop").arg(named("blocks.soft-drop")),
                     tr("%1 hard drop").arg(named("blocks.hard-drop")),
                     tr("%1 hold").arg(named("blocks.hold"))};
    return {.detail = Names::joined(jobs.replaceInStrings(u" ", u"\u00a0"))};
}

Notice BlocksPage::summary(const records::Entry& entry) {
    const bool complete = game().isComplete();
    const bool sprint = game().mode() == blocks::Mode::Sprint;
    const QString score = RecordNames::ofScore(entry.score);
    const QString time = Names::ofTime(entry.time);
    const double pace = static_cast<double>(entry.moves) * 1000 /
                        static_cast<double>(std::max<Milliseconds>(1, entry.time));
    return {.tone = complete ? Notice::Tone::Good : Notice::Tone::Bad,
            .glyph = complete ? "trophy" : "blocks",
            .title =
                complete ? (sprint ? tr("Sprint finished!") : tr("Time is up!")) : tr("Game over"),
            .facts = sprint ? time : score,
            .figures = Names::joined({tr("%Ln line(s)", nullptr, static_cast<int>(entry.solved)),
                                      tr("Level %L1").arg(game().level()), sprint ? score : time,
                                      tr("%1 pieces a second").arg(RecordNames::figure(pace, 2))})};
}

Ledger BlocksPage::ledger() {
    const auto modeOf = [](const records::Category& category) {
        return valueOf(blocks::kModeKeys, category.mode).value_or(blocks::Mode::Marathon);
    };
    Ledger ledger = ledgerWith(
        {RecordNames::scoreColumn(), RecordNames::timeColumn(),
         RecordNames::countColumn(tr("Lines"), records::Order::Solved, &records::Entry::solved),
         RecordNames::countColumn(tr("Pieces"), records::Order::Moves, &records::Entry::moves)});
    ledger.nameOf = [this, modeOf](const records::Category& category) {
        return nameOf(
            {.mode = static_cast<int>(modeOf(category)), .level = category.level.toInt()});
    };
    ledger.placeOf = [modeOf](const records::Category& category) {
        return static_cast<int>(modeOf(category)) * 100 + category.level.toInt();
    };
    ledger.measureOf = [modeOf](const records::Category& category) {
        return modeOf(category) == blocks::Mode::Sprint ? Ledger::Measure::Time
                                                        : Ledger::Measure::Score;
    };
    return ledger;
}

} // namespace surefoot
