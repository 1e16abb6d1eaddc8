#include "shell/arcade/candy_page.h"

#include "candy/model/rulebook.h"
#include "runtime/key_text.h"
#include "shell/names.h"
#include "shell/records/record_names.h"

namespace surefoot {
namespace {

constexpr int kDifficulties = candy::kDifficultyKeys.size();

QString perSwap(const records::Entry& entry) {
    if (entry.moves <= 0) {
        return RecordNames::figure(std::nullopt, 2);
    }
    return RecordNames::figure(static_cast<double>(entry.score) / static_cast<double>(entry.moves),
                               2);
}

} // namespace

CandyPage::CandyPage(const Parts& parts)
    : ArcadePage(candy::rulebook(), parts),
      candyView_(new candy::CandyView(session(), parts.sound, parts.now, &parts.stage)) {
    candyView_->setObjectName("candyView");
    setView(candyView_);
    connect(candyView_, &candy::CandyView::introduced, this,
            [this] { emit settingsLearned(settings().with(&Settings::candyIntroduced, true)); });
    connect(&session(), &arcade::Session::played, this, &GamePage::changed);
}

int CandyPage::placeOf(const arcade::Start& start) {
    return start.mode * kDifficulties + start.level;
}

arcade::Start CandyPage::startAt(int place) {
    return {.mode = place / kDifficulties, .level = place % kDifficulties};
}

QString CandyPage::nameOf(const arcade::Start& start) const {
    // Easy, Medium and Hard are Minesweeper's first three levels too.
    return QStringList{tr("Timed"), tr("Moves"), tr("Zen")}[start.mode] + " · " +
           Names::of(static_cast<mines::Level>(start.level));
}

void CandyPage::apply(const Settings& settings, const Theme& theme) {
    ArcadePage::apply(settings, theme);
    candyView_->setIntroducing(!settings.candyIntroduced);
    candyView_->setAccessibleName(Names::of(GameKind::Candy));
}

arcade::Start CandyPage::startOf(const Settings& settings) const {
    return {.mode = static_cast<int>(settings.candyMode),
            .level = static_cast<int>(settings.difficulty)};
}

Settings CandyPage::settingsPlaying(const arcade::Start& start) const {
    return settings()
        .with(&Settings::candyMode, candy::kModeKeys[start.mode].value)
        .with(&Settings::difficulty, candy::kDifficultyKeys[start.level].value);
}

std::optional<Settings> CandyPage::settingsFor(int level) const {
    return settingsPlaying(startAt(level));
}

std::array<Reading, 2> CandyPage::readings() {
    if (game().mode() == candy::Mode::Moves) {
        return {scoreReading(game().tally().score),
                {"swap", tr("Swaps left"), candy::kSwapsAGame - game().tally().swaps}};
    }
    return {scoreReading(game().tally().score),
            timeReading(game().mode() == candy::Mode::Timed ? candy::kTimedLength : 0)};
}

Status CandyPage::status() {
    Status status = statusAs(GameKind::Candy);
    const QString details[] = {tr("90 seconds"), tr("30 swaps"), tr("As long as you like")};
    for (int place = 0; place < kDifficulties * std::ssize(details); ++place) {
        const arcade::Start start = startAt(place);
        status.levels.append({nameOf(start), details[start.mode], place > 0 && start.level == 0});
    }
    status.level = session().isWatching() ? -1 : placeOf(session().run().start);
    status.canHint = session().takesInput();
    return status;
}

Notice CandyPage::playingNotice() {
    const records::Entry entry = session().entry();
    if (game().mode() != candy::Mode::Zen || entry.moves == 0) {
        return {.detail =
                    tr("Swap fruit into groups of three or more to make candy.\n"
                       "Crush joined candy when you like: the more at once, the more it pays.") +
                    (entry.assisted ? '\n' + RecordNames::rankOf(entry, std::nullopt) : QString())};
    }
    return {.tone = Notice::Tone::Good,
            .glyph = "heart",
            .title = tr("Zen"),
            .facts = tr("%1 a swap").arg(perSwap(entry)),
            .detail =
                tr("Finish when you like. From 30 swaps on, it is ranked by the score a swap."),
            .offers = {{tr("Finish"), [this] { session().play(candy::kFinishing); }}}};
}

Notice CandyPage::summary(const records::Entry& entry) {
    const QString titles[] = {tr("Time is up!"), tr("That was the last swap!"), tr("Well played!")};
    return {.tone = Notice::Tone::Good,
            .glyph = "candy",
            .title = titles[static_cast<int>(game().mode())],
            .facts = RecordNames::ofScore(entry.score),
            .figures = Names::joined({tr("%L1 in the box").arg(entry.solved),
                                      tr("Largest crush %L1").arg(game().tally().largestCrush),
                                      tr("%1 a swap").arg(perSwap(entry))})};
}

Ledger CandyPage::ledger() {
    const auto startIn = [](const records::Category& category) {
        const auto mode = valueOf(candy::kModeKeys, category.mode);
        const auto level = valueOf(candy::kDifficultyKeys, category.level);
        return arcade::Start{0, mode ? static_cast<int>(*mode) : 0,
                             level ? static_cast<int>(*level) : 0};
    };
    Ledger ledger = ledgerWith(
        {RecordNames::scoreColumn(),
         {tr("Per swap"), records::Order::ScorePerMove, perSwap},
         RecordNames::countColumn(tr("Swaps"), records::Order::Moves, &records::Entry::moves),
         RecordNames::countColumn(tr("In the box"), records::Order::Solved,
                                  &records::Entry::solved),
         RecordNames::timeColumn()});
    ledger.nameOf = [this, startIn](const records::Category& category) {
        return nameOf(startIn(category));
    };
    ledger.placeOf = [startIn](const records::Category& category) {
        return placeOf(startIn(category));
    };
    ledger.measureOf = [startIn](const records::Category& category) {
        const bool zen = startIn(category).mode == static_cast<int>(candy::Mode::Zen);
        return zen ? Ledger::Measure::ScorePerMove : Ledger::Measure::Score;
    };
    return ledger;
}

} // namespace surefoot
