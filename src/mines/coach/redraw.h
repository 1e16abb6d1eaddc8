#pragma once

#include "core/budget.h"
#include "core/random.h"
#include "mines/rules/layout.h"
#include "mines/rules/position.h"

#include <vector>

namespace surefoot::mines {

/// For a dig on a mine in the Forgiving mode: the tiles that must gain or lose a mine to make it
/// safe, with every shown number still true. Few of them are far from the dig. If the old layout is
/// uniform among those that fit, so is the new one; past the budget it is any that fits. Empty if
/// the dig is not forgiven: a tile was provably safe, or this one is provably a mine.
std::vector<int> redrawToForgive(const Layout& layout, const Position& position, Point dig,
                                 Random& random, const Budget& budget);

/// For a dig or chord in the Strict mode that hits no mine as they lie: the same, to put one under
/// a tile that was not proved. Empty if every tile was proved, or no tile on the board is.
std::vector<int> redrawToPunish(const Layout& layout, const Position& position,
                                const std::vector<int>& tiles, Random& random,
                                const Budget& budget);

} // namespace surefoot::mines
