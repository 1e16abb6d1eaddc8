#include "candy/view/adviser.h"

namespace surefoot::candy {

void Adviser::follow(const Game& game, bool playable) {
    advice_.reset();
    isLesson_ = introducing && playable;
    if (isLesson_) {
        const std::vector<int> candy = largestCandy(game.tray());
        const std::optional<Swap> swap = bestSwap(game.tray());
        const bool swaps = swap && (game.tally().swaps <= 1 || candy.empty());
        advice_ = effectOf(game, swaps ? swapping(*swap) : crushing(candy.at(0)));
    }
}

void Adviser::hint(const Game& game) {
    if (!isLesson_) {
        const Plan best = plan(game);
        advice_ = effectOf(game, best.first);
        outlook_ = best.outlook;
    }
}

QString Adviser::prospect(const Game& game) const {
    if (game.level() && outlook_.progress == game.level()->amount()) {
        return advice_->reason == Effect::Reason::WinsLevel
                   ? QString()
                   : tr("Within five swaps, it can reach the goal.");
    }
    if (game.level()) {
        return tr("Within five swaps, it can bring the goal to about %L1 of %L2.")
            .arg(outlook_.progress)
            .arg(game.level()->amount());
    }
    return tr("Within five swaps, it can lead to about %L1 more points.")
        .arg(outlook_.score - game.tally().score);
}

std::vector<int> Adviser::hinted() const {
    if (!advice_) {
        return {};
    }
    const std::optional<Swap> swap = swapOf(advice_->move);
    return swap ? std::vector{swap->from, swap->to} : advice_->tiles;
}

QString Adviser::lesson(const Game& game) const {
    if (!isLesson_ || !advice_) {
        return {};
    }
    if (!swapOf(advice_->move)) {
        return tr("3/3  Tap the candy to crush it into the box. The more at once, the bigger "
                  "the bonus!");
    }
    return game.tally().swaps == 0 ? tr("1/3  Swap these two. Three of a kind that touch, "
                                        "in any shape, turn into candy.")
                                   : tr("2/3  Candy stays where it is. Swap again to make "
                                        "more, best right beside it.");
}

QString Adviser::worthOf(const Effect& effect) {
    return swapOf(effect.move) ? tr("Swap: +%L1").arg(effect.points)
                               //: %L1 is a count of candies, and %L2 their points.
                               : tr("Crush %L1: +%L2").arg(effect.tiles.size()).arg(effect.points);
}

QString Adviser::reasonFor(const Effect& effect) {
    using enum Effect::Reason;
    switch (effect.reason) {
    case WinsLevel:
        return tr("It reaches the goal.");
    case MakesSpecial:
        if (effect.special == Special::Striped) {
            return tr("Four in a group make a striped candy, which takes its whole row.");
        }
        return effect.special == Special::Starred
                   ? tr("Five in a group make a starred candy, which takes its row and column.")
                   : tr("Six in a group make a rainbow candy, which takes all of its fruit.");
    case JoinsCandies:
        return tr("It joins separate candies into one of %L1.").arg(effect.count);
    case GrowsCandy:
        return tr("It grows a candy to %L1, and each pays more than the last.").arg(effect.count);
    case StartsCandy:
        return tr("It starts a new candy to build on.");
    case NoSwapLeft:
        return tr("No swap is left, and this makes room for new fruit.");
    case FallMakesCandy:
        return tr("What falls then makes new candy at no cost: at least %L1.").arg(effect.count);
    case MakesRoom:
        break;
    }
    return tr("It costs no swap, and lets the waiting fruit fall in.");
}

} // namespace surefoot::candy
