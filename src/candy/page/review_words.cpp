#include "candy/page/review_words.h"

#include "candy/view/adviser.h"
#include "candy/view/tray_reader.h"

namespace surefoot::candy {
namespace {

using arcade::ReviewWords;

class ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::ReviewTexts)

public:
    static QString nameOf(const Outlook& cost) {
        if (cost.progress > 0) {
            return tr("goal −%L1").arg(cost.progress);
        }
        return cost.spareSwaps > 0 ? tr("swaps +%L1").arg(cost.spareSwaps)
                                   : tr("points −%L1").arg(cost.score);
    }

    static ReviewWords of(const Review& review) {
        ReviewWords words{
            .verdict =
                review.costliest.empty()
                    ? tr("No better move was found.")
                    : tr("These moves cost most, by an estimate that looks five swaps ahead."),
            .figures = {{tr("Best moves"), tr("%L1 of %L2").arg(review.best).arg(review.judged)}}};
        for (const CostlyMove& move : review.costliest) {
            words.findings.append(
                {move.before,
                 {tr("Move %L1").arg(move.number), nameOf(move.cost)},
                 QStringList{
                     tr("You played the crossed one (%1).").arg(Adviser::worthOf(move.played)),
                     tr("The gold one leads further (%1).").arg(Adviser::worthOf(move.better)),
                     Adviser::reasonFor(move.better)}
                     .join('\n'),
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
