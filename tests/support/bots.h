#pragma once

#include "blocks/rules/game.h"
#include "candy/rules/game.h"

#include <vector>

namespace surefoot::test {

/// The inputs that put the falling piece in a good place, ending with a hard drop.
std::vector<Input> blocksMoves(const blocks::Game& game);

/// Crushes candy once it has this many tiles, or when no swap is left, and otherwise swaps.
Input candyMove(const candy::Game& game, std::size_t patience);

} // namespace surefoot::test
