#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/move.h"

namespace surefoot::mines {

/// The clicks of ZiNi, the greedy estimate of the fewest that clear a known board. It always chords
/// the number that gains most, and pays no heed to the layout's start.
std::vector<Move> ziniMoves(const Layout& layout);
/// The same for one who first digs every opening, and then chords only numbers that are open.
std::vector<Move> humanZiniMoves(const Layout& layout);

} // namespace surefoot::mines
