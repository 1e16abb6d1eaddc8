#include "mines/page/train/activity.h"

#include "mines/formats/idea_names.h"
#include "mines/formats/insight_text.h"
#include "mines/page/hint_notice.h"
#include "mines/page/mines_settings.h"

namespace surefoot::mines {

void Activity::choose(int place) {
    emit training_.page.settingsLearned(
        settings().with(kTrainPlace, kTrainPlace.values[place + 1]));
}

Reading Activity::flagsLeft() const {
    const Game& game = board().model().game();
    return {"flag", tr("Flags left"), game.phase() == Phase::Won ? 0 : game.flagsLeft()};
}

NoticeWords Activity::verdict() const {
    const QList<NamedFigure> figures{
        {tr("Pattern"), IdeaNames::of(board().drill().solution.naming->idea)}};
    if (board().state() == TrainBoard::State::Right) {
        return {.tone = Notice::Tone::Good,
                .glyph = "check",
                .title = tr("Right!"),
                .headline = InsightText::seconds(board().time()),
                .figures = figures};
    }
    QString detail;
    if (const std::optional<Move>& move = board().wrongMove(); board().refutedTile()) {
        detail = move->action == Action::Flag ? tr("That tile is provably safe.")
                                              : tr("That tile is provably a mine.");
    } else if (move) {
        detail = tr("That would be a guess: the numbers allow both a mine and none there.");
    }
    return {.tone = Notice::Tone::Bad,
            .glyph = "close",
            .title = tr("Not this time"),
            .detail = detail,
            .figures = figures};
}

Notice Activity::drillNotice(const QString& facts) {
    //: Goes on to the next drill.
    const Notice::Offer next{tr("Next"), [this] { advance(); }};
    const auto proof = [this] { showProof(); };
    if (board().coach().hint()) {
        Notice notice = HintNotice::of(board().shown(), next);
        notice.dismiss = [this] { board().coach().dismissHint(); };
        return notice;
    }
    Notice notice;
    switch (board().state()) {
    case TrainBoard::State::Asking:
        notice.words = {.tone = Notice::Tone::Good,
                        .glyph = "train",
                        .title = tr("Find what can be proved"),
                        .detail = tr("Dig one tile that must be safe, or flag one that must be a "
                                     "mine. The flags on the board are right.")};
        if (!board().drill().lit.empty()) {
            notice.words.detail = board().hasStrayed()
                                      ? tr("That is proved too, but there is a harder step among "
                                           "the lit tiles.")
                                      : notice.words.detail + ' ' + tr("Look among the lit tiles.");
            notice.spoken = board().shown().placeOf(board().model().game().grid().pointOf(
                board().drill().lit[board().drill().lit.size() / 2]));
        }
        notice.offers = {{tr("Show the answer"), proof}};
        break;
    case TrainBoard::State::Right:
        notice = {.words = verdict(), .offers = {next, {tr("Show the proof"), proof}}};
        break;
    case TrainBoard::State::Wrong:
        notice = {.words = verdict(), .offers = {{tr("Show the proof"), proof}, next}};
        break;
    case TrainBoard::State::NoDrill:
    case TrainBoard::State::Waiting:
        notice.words = {.tone = Notice::Tone::Good, .glyph = "train", .title = tr("Thinking…")};
        break;
    }
    notice.words.facts = facts;
    return notice;
}

void Activity::showProof() {
    using enum TrainBoard::State;
    if (board().coach().isExplaining()) {
        board().coach().advanceHint();
    } else if (board().state() == Asking) {
        board().giveUp();
    } else if (board().state() == Right || board().state() == Wrong) {
        board().explain();
    }
}

} // namespace surefoot::mines
