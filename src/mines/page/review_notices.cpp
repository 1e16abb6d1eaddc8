#include "mines/page/mines_notices.h"

#include "mines/formats/explanations.h"
#include "mines/formats/idea_names.h"
#include "mines/formats/insight_text.h"
#include "mines/page/choice_words.h"
#include "mines/page/hint_notice.h"
#include "mines/page/mines_names.h"
#include "page/names.h"
#include "page/record_names.h"

namespace surefoot::mines {

namespace {

QString glyphOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Proved:
        return "shield-check";
    case Judgement::ForcedGuess:
        return "dice";
    case Judgement::NeedlessGuess:
        return "warning";
    case Judgement::CertainMine:
        break;
    }
    return "burst";
}

} // namespace

Notice MinesNotices::replay() const {
    ReviewSession& review = page_.review();
    const Phase phase = model_.record().phase();
    const auto close = [&review] { review.close(); };
    const QString ending = RecordNames::of(phase == Phase::Won    ? records::Outcome::Won
                                           : phase == Phase::Lost ? records::Outcome::Lost
                                                                  : records::Outcome::Abandoned);
    return {
        .words = {.tone = Notice::Tone::Good,
                  .glyph = "film",
                  .title = Names::ofReplay(),
                  .facts = Names::joined({ending, Names::ofTime(model_.measures().time)}),
                  .detail = paragraphs(
                      {page_.watchedSource(),
                       Names::joined({MinesNames::of(game_.position().size()), labels()})})},
        .links = speedLinks(),
        .speedFigures = speed_.counters(),
        .areSpeedFiguresLive = review.playback().isPlaying(),
        .offers = {{tr("Play this board"), [&page = page_] { page.retry(); }}, {tr("Done"), close}},
        .dismiss = close};
}

Notice MinesNotices::summary() const {
    constexpr qsizetype kMostMistakesListed = 12;
    constexpr qsizetype kListFilledTo = 4;
    const ReviewSession& review = page_.review();
    const std::vector<StudiedMove>& moves = review.moves();
    Notice notice = replay();
    const QList<Notice::Link> further = std::exchange(notice.links, {});
    MoveTime spent;
    int mistakes = 0;
    // The last come first, since the one that lost matters most.
    for (std::size_t step = moves.size(); step-- > 0;) {
        spent.whole += moves[step].time.whole;
        spent.travel += moves[step].time.travel;
        spent.pause += moves[step].time.pause;
        if (moves[step].isMistake() && ++mistakes <= kMostMistakesListed) {
            notice.links.prepend(linkTo(step));
        }
    }
    // Each says what it cost, which tells a poor guess from bad luck.
    for (std::size_t step = moves.size(); step-- > 1 && notice.links.size() < kListFilledTo;) {
        if (moves[step].judgement == Judgement::ForcedGuess && !moves[step].isMistake()) {
            notice.links.append(linkTo(step));
        }
    }
    int rank = 0;
    for (const std::size_t step : review.longThinks()) {
        Notice::Link link = linkTo(step);
        link.words.name.prepend(QString("%1. ").arg(++rank)); // As on the board.
        notice.links.append(link);
    }
    notice.links += further;
    notice.words.tone = mistakes == 0 ? Notice::Tone::Good : Notice::Tone::Bad;
    notice.words.glyph.clear();
    notice.words.title =
        mistakes == 0 ? tr("No mistakes") : tr("%Ln mistake(s)", nullptr, mistakes);
    notice.words.detail.clear();
    //: Labels the time spent thinking.
    notice.words.figures = {{tr("Thinking"), InsightText::seconds(spent.thinking())},
                            {tr("Pointer travel"), InsightText::seconds(spent.travel)}};
    if (spent.pause > 0) {
        notice.words.figures.append({tr("Pauses"), InsightText::seconds(spent.pause)});
    }
    return notice;
}

Notice::Link MinesNotices::linkTo(std::size_t step) const {
    ReviewSession& review = page_.review();
    const StudiedMove& move = review.moves()[step];
    const auto follow = [&review, step] { review.goTo(static_cast<int>(step)); };
    if (move.isMistake() || move.judgement == Judgement::ForcedGuess) {
        //: The number of a move in a game.
        return {
            glyphOf(move.judgement), {Explain::judgement(move), tr("#%L1").arg(step + 1)}, follow};
    }
    return {"clock",
            {move.idea ? IdeaNames::of(*move.idea) : Explain::judgement(move),
             InsightText::seconds(move.time.thinking())},
            follow};
}

Notice MinesNotices::reviewStep() const {
    ReviewSession& review = page_.review();
    const StudiedMove& judged = *review.moveInQuestion();
    const Move& move = model_.record().moves()[judged.move];
    QString outcome = move.redrawn.empty() ? QString() : tr("Forgiven");
    if (model_.record().phase() == Phase::Lost &&
        judged.move + 1 == model_.record().moves().size()) {
        outcome = tr("Hit a mine");
    }
    const auto close = [&review] { review.close(); };
    Notice notice{
        .words = {.tone = judged.isMistake() ? Notice::Tone::Bad : Notice::Tone::Good,
                  .glyph = glyphOf(judged.judgement),
                  .title = Explain::judgement(judged),
                  .facts = Names::joined(
                      {tr("Move %L1 of %L2").arg(review.step() + 1).arg(review.moves().size()),
                       Names::ofTime(move.time), outcome}),
                  .detail = Explain::move(judged),
                  //: Labels the time spent thinking.
                  .figures = {{tr("Thinking"), InsightText::seconds(judged.time.thinking())}}},
        .speedFigures = speed_.counters(),
        .areSpeedFiguresLive = true,
        .spoken = page_.board().placeOf(move.tile),
        .offers = {{tr("Try again from here"), [&model = model_] { model.playOnFromHere(); }},
                   {tr("Summary"),
                    [&review] { review.goTo(static_cast<int>(review.moves().size())); }}},
        .dismiss = close};
    if (const QString cost = ChoiceWords::costOf(move.tile, page_.guessChoices().choices());
        !cost.isEmpty()) {
        // It is read out once it has stopped changing.
        notice.spokenDetail = page_.guessChoices().isWorking() ? notice.words.detail : QString();
        notice.words.detail += '\n' + cost;
    }
    if (judged.idea) {
        notice.words.figures.prepend({tr("Pattern"), IdeaNames::of(*judged.idea)});
    }
    if (judged.subject) {
        notice.offers.prepend({tr("Why?"), [&coach = page_.coach(), tile = *judged.subject] {
                                   coach.explain(tile);
                               }});
    }
    return notice;
}

Notice MinesNotices::why() const {
    Notice notice =
        HintNotice::of(page_.board(), {{tr("Done"), [&page = page_] { page.endExplanation(); }}});
    notice.offers.append(
        {page_.isExplainingLoss() ? tr("Undo that move") : tr("Try again from here"),
         [&model = model_] { model.playOnFromHere(); }});
    std::optional<Idea> hardest;
    for (const Hint& hint : page_.coach().proof()) {
        if (hint.naming && (!hardest || hint.naming->idea > *hardest)) {
            hardest = hint.naming->idea;
        }
    }
    if (hardest) {
        notice.offers.append({tr("Practise “%1”").arg(IdeaNames::of(*hardest)),
                              [&page = page_, hardest] { page.practise(*hardest); }});
    }
    return notice;
}

} // namespace surefoot::mines
