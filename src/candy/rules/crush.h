#pragma once

#include "candy/rules/tray.h"

namespace surefoot::candy {

/// All that one tap on candy takes off the tray.
struct Crush {
    /// What goes into the box, the nearest first: the joined candy, what its specials hit, and the
    /// candy that is joined to that.
    std::vector<int> tiles;
    /// Those that were hit, or lie beside one of the tiles.
    std::vector<int> crates;
    int specials = 0;

    int count() const { return static_cast<int>(tiles.size()); }
    int points() const;
};

Crush crushAt(const Tray& tray, int tile);
/// The one that pays most. Empty if there is no candy.
std::optional<Crush> bestCrush(const Tray& tray);
/// What all the candy on the tray would pay, if it were crushed with nothing falling.
int standingWorth(Tray tray);

/// A point for each candy, and a bonus that grows with the square of their number.
constexpr int pointsForCrushing(int candies) {
    return candies + std::max(0, candies * (candies - kLeastGroup) / 2);
}

} // namespace surefoot::candy
