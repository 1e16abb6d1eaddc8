#pragma once

#include "mines/rules/replay.h"

namespace surefoot::mines {

/// The places among a won game's clicks of those that could all have been left out, with the rest
/// still clearing the board: one that did nothing, a mark that no chord needed, and a dig or chord
/// that opened only what an opening would have.
std::vector<std::size_t> wastedClicks(const Replay& replay);

/// Those moves at an even pace, with a pointer that goes from one to the next.
Replay replayOfMoves(const Layout& layout, std::vector<Move> moves, Milliseconds interval);

} // namespace surefoot::mines
