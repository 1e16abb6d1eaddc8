#include "candy/view/adviser.h"

namespace surefoot::candy {

void Adviser::follow(const Game& game, bool playable) {
    hinted_.clear();
    if (introducing && playable) {
        hinted_ = largestCandy(game.tray());
        if (game.tally().swaps <= 1 || hinted_.empty()) {
            hint(game);
        }
    }
}

void Adviser::hint(const Game& game) {
    const std::optional<Swap> swap = bestSwap(game.tray());
    hinted_ = swap ? std::vector{swap->from, swap->to} : largestCandy(game.tray());
}

Bubble Adviser::bubble(const Game& game, const std::vector<int>& pointedCandy) const {
    if (!introducing || hinted_.empty()) {
        const auto count = static_cast<int>(pointedCandy.size());
        return count == 0 ? Bubble()
                          : Bubble{tr("Crush %L1: +%L2").arg(count).arg(pointsForCrushing(count)),
                                   {pointedCandy.front()}};
    }
    if (game.tray()[hinted_.front()] == kCandy) {
        return {tr("3/3  Tap the candy to crush it into the box. The more at once, the bigger "
                   "the bonus!"),
                hinted_};
    }
    // The bubble keeps clear of the fruit that the swap would join.
    Tray swapped = game.tray();
    std::swap(swapped[hinted_[0]], swapped[hinted_[1]]);
    std::vector<int> involved = ripeGroups(swapped).front();
    involved.insert(involved.end(), hinted_.begin(), hinted_.end());
    return {game.tally().swaps == 0 ? tr("1/3  Swap these two. Three of a kind that touch, "
                                         "in any shape, turn into candy.")
                                    : tr("2/3  Candy stays where it is. Swap again to make "
                                         "more, best right beside it."),
            involved};
}

} // namespace surefoot::candy
