#include "candy/page/candy_page.h"

#include "candy/model/rulebook.h"
#include "candy/page/candy_settings.h"
#include "page/names.h"
#include "page/record_names.h"
#include "runtime/key_text.h"

namespace surefoot::candy {
namespace {

arcade::Start startAt(Mode mode, Difficulty difficulty) {
    return {.mode = static_cast<int>(mode), .level = static_cast<int>(difficulty)};
}

QString perSwap(const records::Entry& entry) {
    if (entry.moves <= 0) {
        return RecordNames::figure(std::nullopt, 2);
    }
    return RecordNames::figure(static_cast<double>(entry.score) / static_cast<double>(entry.moves),
                               2);
}

} // namespace

CandyPage::CandyPage(const PageContext& context)
    : ArcadePage(rulebook(), context),
      view_(session(), context.sound, context.now, &context.stage) {
    view_.setObjectName("candyView");
    connect(&view_, &CandyView::introduced, this,
            [this] { emit settingsLearned(settings().with(kIntroduced, true)); });
    connect(&session(), &arcade::Session::played, this, &Page::markChanged);
}

QList<arcade::Start> CandyPage::starts() {
    QList<arcade::Start> starts;
    for (const Mode mode : kMode.values) {
        for (const Difficulty difficulty : kDifficulty.values) {
            starts << startAt(mode, difficulty);
        }
    }
    return starts;
}

CandyPage::ModeWords CandyPage::wordsOf(Mode mode) {
    switch (mode) {
    case Mode::Timed:
        return {tr("Timed"), tr("90 seconds"), tr("Time is up!")};
    case Mode::Moves:
        return {tr("Moves"), tr("30 swaps"), tr("That was the last swap!")};
    case Mode::Zen:
        break;
    }
    return {tr("Zen"), tr("As long as you like"), tr("Well played!")};
}

QString CandyPage::nameOf(Difficulty difficulty) {
    if (difficulty == Difficulty::Easy) {
        return tr("Easy");
    }
    return difficulty == Difficulty::Medium ? tr("Medium") : tr("Hard");
}

QString CandyPage::nameOf(const arcade::Start& start) const {
    return wordsOf(static_cast<Mode>(start.mode)).name + " · " +
           nameOf(static_cast<Difficulty>(start.level));
}

void CandyPage::takeSettings() {
    ArcadePage::takeSettings();
    view_.setIntroducing(!settings()[kIntroduced]);
    view_.setAccessibleName(Names::withoutMnemonic(title()));
}

void CandyPage::runOwn(const QString& command) {
    command == command::kHint ? view_.hint() : ArcadePage::runOwn(command);
}

arcade::Start CandyPage::startOf(const Settings& settings) const {
    return startAt(settings[kMode], settings[kDifficulty]);
}

Settings CandyPage::settingsPlaying(const arcade::Start& start) const {
    return settings()
        .with(kMode, static_cast<Mode>(start.mode))
        .with(kDifficulty, static_cast<Difficulty>(start.level));
}

std::optional<Settings> CandyPage::settingsFor(int level) const {
    return settingsPlaying(starts()[level]);
}

Readings CandyPage::readings() {
    if (game().mode() == Mode::Moves) {
        return {scoreReading(game().tally().score),
                {"swap", tr("Swaps left"), kSwapsAGame - game().tally().swaps}};
    }
    return {scoreReading(game().tally().score),
            timeReading(game().mode() == Mode::Timed ? kTimedLength : 0)};
}

Status CandyPage::gameStatus() {
    Status status = ArcadePage::gameStatus();
    const QList<arcade::Start> all = starts();
    for (const arcade::Start& start : all) {
        status.levels.append({nameOf(start), wordsOf(static_cast<Mode>(start.mode)).terms,
                              start != all.first() && start.level == all.first().level});
    }
    arcade::Start played = session().run().start;
    played.seed = 0;
    status.level = session().isWatching() ? -1 : static_cast<int>(all.indexOf(played));
    status.commands[command::kHint] = session().takesInput();
    return status;
}

Notice CandyPage::playingNotice() {
    const records::Entry entry = session().entry();
    if (game().mode() != Mode::Zen || entry.moves == 0) {
        return {{.title = wordsOf(game().mode()).terms,
                 .facts = entry.assisted ? RecordNames::rankOf(entry, std::nullopt) : QString(),
                 .detail =
                     tr("Swap fruit into groups of three or more to make candy.\n"
                        "Crush joined candy when you like: the more at once, the more it pays.")}};
    }
    return {
        .words = {.tone = Notice::Tone::Good,
                  .glyph = "heart",
                  .title = tr("Zen"),
                  .facts = tr("%1 a swap").arg(perSwap(entry)),
                  .detail = tr(
                      "Finish when you like. From 30 swaps on, it is ranked by the score a swap.")},
        .offers = {{tr("Finish"), [this] { session().play(kFinishing); }}}};
}

NoticeWords CandyPage::summary(const records::Entry& entry) {
    return {.tone = Notice::Tone::Good,
            .glyph = "candy",
            .title = wordsOf(game().mode()).ending,
            .headline = RecordNames::ofScore(entry.score),
            .figures = {{tr("In the box"), QLocale().toString(entry.solved)},
                        {tr("Largest crush"), QLocale().toString(game().tally().largestCrush)},
                        {tr("Per swap"), perSwap(entry)}}};
}

RecordsSpec CandyPage::recordsSpec() {
    const auto startIn = [](const records::Category& category) {
        return startAt(valueOf(kModeKeys, category.mode).value_or(Mode::Timed),
                       valueOf(kDifficultyKeys, category.level).value_or(Difficulty::Easy));
    };
    RecordsSpec spec = recordsSpecWith(
        {RecordNames::scoreColumn(),
         {tr("Per swap"), records::Order::ScorePerMove, perSwap},
         RecordNames::countColumn(tr("Swaps"), records::Order::Moves, &records::Entry::moves),
         RecordNames::countColumn(tr("In the box"), records::Order::Solved,
                                  &records::Entry::solved),
         RecordNames::timeColumn()});
    spec.nameOf = [this, startIn](const records::Category& category) {
        return nameOf(startIn(category));
    };
    spec.placeOf = [startIn](const records::Category& category) {
        return starts().indexOf(startIn(category));
    };
    spec.measureOf = [startIn](const records::Category& category) {
        const bool zen = startIn(category).mode == static_cast<int>(Mode::Zen);
        return zen ? RecordsSpec::Measure::ScorePerMove : RecordsSpec::Measure::Score;
    };
    return spec;
}

} // namespace surefoot::candy
