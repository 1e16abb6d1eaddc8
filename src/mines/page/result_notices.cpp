#include "mines/page/mines_notices.h"

#include "mines/formats/explanations.h"
#include "mines/page/mines_names.h"
#include "page/names.h"
#include "page/record_names.h"

namespace surefoot::mines {

NoticeWords MinesNotices::win() const {
    const std::optional<records::Receipt>& receipt = page_.receipt();
    NoticeWords words{.tone = Notice::Tone::Good,
                      .glyph = "trophy",
                      .title = tr("You cleared the field!"),
                      .headline = Names::ofTime(model_.measures().time),
                      .detail =
                          paragraphs({labels(), dailyTerms(),
                                      speed_.canShowClicks() ? clicksSentence() : QString()})};
    if (receipt && !model_.isAssisted()) {
        words.facts = RecordNames::rankOf(receipt->entry, receipt->placing);
    }
    RecordNames::celebrateBest(receipt, words);
    const QList<Milliseconds>& best = page_.playerRecords().bestTimes();
    if (words.tone == Notice::Tone::Best && best.size() > 1 && best[0] == receipt->entry.time) {
        //: %1 is the margin over the old best time.
        words.facts = tr("%1 faster than ever before").arg(Names::ofTime(best[1] - best[0]));
    }
    return words;
}

NoticeWords MinesNotices::loss() const {
    const std::optional<StudiedMove>& move = page_.review().losingMove();
    NoticeWords words{.tone = Notice::Tone::Bad,
                      .glyph = "burst",
                      .title = tr("You hit a mine"),
                      .facts = Names::joined({tr("%1% cleared").arg(percentCleared()),
                                              Names::ofTime(model_.measures().time)}),
                      .detail =
                          paragraphs({move ? Explain::loss(*move) : QString(), dailyTerms()})};
    if (move && move->judgement == Judgement::NeedlessGuess && model_.deal().isStrict()) {
        words.title = tr("That was not proved");
        words.detail = paragraphs(
            {tr("In this mode every guess is made a mine."),
             move->meant ? Explain::loss(*move) : tr("The ticked tile was proved safe.")});
    }
    return words;
}

Notice MinesNotices::result() const {
    ReviewSession& review = page_.review();
    const bool won = game_.phase() == Phase::Won;
    //: A new board or deal, not the same one.
    Notice::Offer again{tr("Play again"), [&page = page_] { page.newGame(); }};
    if (!model_.setup()) {
        again = won ? Notice::Offer{tr("New game"), again.accept}
                    : Notice::Offer{tr("Try this board again"), [&page = page_] { page.retry(); }};
    }
    Notice notice{.words = won ? win() : loss(),
                  .links = speedLinks(),
                  .speedFigures = speed_.counters(),
                  .offers = {again}};
    // It is offered before the move is judged, so that the buttons seldom shift.
    if (!won && (!review.losingMove() || page_.canExplainLoss())) {
        notice.offers.append({tr("Why?"), [&page = page_] { page.explainLoss(); }});
    }
    notice.offers.append(
        {review.isJudging() ? tr("Thinking…") : tr("Review"), [&review] { review.open(); }});
    if (speed_.race().rival() != nullptr) {
        tellOfRace(notice);
    }
    return notice;
}

} // namespace surefoot::mines
