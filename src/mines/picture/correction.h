#pragma once

#include "mines/rules/sketch.h"

namespace surefoot::mines {

/// The tiles to paint when the player paints `tile` of a position that was read from a picture:
/// all that share its look and are still read as it is. A covered tile goes alone unless the rules
/// favour that, since the player may just have opened it.
std::vector<int> tilesToCorrect(const Position& position, const std::vector<int>& looks, int tile,
                                Brush brush);

} // namespace surefoot::mines
