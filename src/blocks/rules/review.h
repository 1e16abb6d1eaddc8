#pragma once

#include "blocks/rules/placement.h"

#include <span>
#include <stop_token>

namespace surefoot::blocks {

/// A piece that made a hole, though it had a place that made none.
struct Misdrop {
    /// Just before it locked.
    Instant before;
    /// Counted from 1.
    int number = 0;
    Piece played;
    Advice cleaner;
};

struct Review {
    std::vector<Misdrop> misdrops;
    /// Of the keys that move and turn.
    int presses = 0;
    /// Those beyond the fewest that would have put each piece in the same place.
    int wasted = 0;
};

/// `game` is at its start, and is played up to `end`. An overhang that a T-spin clears soon after
/// is no misdrop.
Review review(Game game, std::span<const TimedInput> inputs, Milliseconds end, bool hasHalfTurn,
              const std::stop_token& stop = {});

} // namespace surefoot::blocks
