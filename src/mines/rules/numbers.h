#pragma once

#include "mines/rules/position.h"

#include <cstdint>
#include <vector>

namespace surefoot::mines {

/// How a number stands against the flags around it, whether or not those are right.
enum class NumberState : std::uint8_t {
    Unfinished,
    /// It has as many flags as it says, and no other unopened neighbour.
    Finished,
    TooManyFlags,
};

/// Whether the tile is open and shows 1 or more.
bool showsNumber(const Position& position, int tile);

/// The state of the number on `tile`; Unfinished where there is none.
NumberState numberStateOf(const Position& position, int tile);

/// The unflagged neighbours of a number whose unopened neighbours must all be mines; otherwise
/// none.
std::vector<int> neighboursToFlag(const Position& position, int tile);

} // namespace surefoot::mines
