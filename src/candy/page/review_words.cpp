#include "candy/page/review_words.h"

#include "candy/view/adviser.h"
#include "candy/view/tray_reader.h"
#include "page/record_names.h"

namespace surefoot::candy {
namespace {

using arcade::ReviewWords;

class ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::ReviewTexts)

public:
    /// By the measure in which the move fell short.
    static QString nameOf(const Outlook& outlook, const Outlook& cost) {
        if (cost.progress > 0) {
            return tr("%L1 of the goal").arg(outlook.progress);
        }
        return cost.spareSwaps > 0 ? tr("%Ln swap(s) to spare", "", outlook.spareSwaps)
                                   : RecordNames::ofScore(outlook.score);
    }

    static ReviewWords of(const Review& review) {
        ReviewWords words{
            .verdict =
                review.costliest.empty()
                    ? tr("No better move was found.")
                    : tr("These moves cost most, by an estimate that looks five swaps ahead."),
            //: How many of the player's moves were the best that was found.
            .figures = {{tr("Best moves"), tr("%L1 of %L2").arg(review.best).arg(review.judged)}}};
        for (const CostlyMove& move : review.costliest) {
            const Outlook cost = move.cost();
            const QString lost = cost.progress == 0 && cost.spareSwaps > 0
                                     ? tr("%Ln swap(s)", "", cost.spareSwaps)
                                     : nameOf(cost, cost);
            words.findings.append({move.before,
                                   //: What a move cost, as in "Lost: 300 points".
                                   {tr("Move %L1").arg(move.number), tr("Lost: %1").arg(lost)},
                                   Adviser::worthOf(move.better) + '\n' +
                                       Adviser::reasonFor(move.better) + '\n' +
                                       tr("Within five swaps, each leads to about:"),
                                   {{tr("Yours, crossed out"), nameOf(move.afterPlayed, cost)},
                                    {tr("The gold one"), nameOf(move.afterBetter, cost)}},
                                   TrayReader::placeOfMove(move.better.move)});
        }
        return words;
    }
};

} // namespace

arcade::ReviewWords wordsFor(const Review& review) {
    return ReviewTexts::of(review);
}

} // namespace surefoot::candy
