#pragma once

#include "mines/rules/replay.h"

namespace surefoot::mines {

/// The time from one dig or chord to the next, and what it went on.
struct MoveTime {
    Milliseconds whole = 0;
    /// The pointer was on its last, unbroken way to a click.
    Milliseconds travel = 0;
    /// Nothing moved for longer than kLongestStillThink.
    Milliseconds pause = 0;

    bool operator==(const MoveTime&) const = default;

    Milliseconds thinking() const { return whole - travel - pause; }
};

constexpr Milliseconds kLongestStillThink = 30'000;

/// For the time after `from`, up to the move at `to`.
MoveTime timeBetween(const Replay& replay, Milliseconds from, Milliseconds to);

} // namespace surefoot::mines
