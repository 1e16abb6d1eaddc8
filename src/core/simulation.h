#pragma once

#include "core/stopwatch.h"
#include <cstddef>

namespace surefoot {

/// Something that a player did, as a game's own rules number it. The numbers are stored.
struct Input {
    int code = 0;
    int value = 0;

    bool operator==(const Input&) const = default;
};

struct TimedInput {
    Milliseconds time = 0;
    Input input;

    bool operator==(const TimedInput&) const = default;
};

/// A place in a recorded game: after so many of its inputs, at this time.
struct Instant {
    std::size_t inputs = 0;
    Milliseconds time = 0;
};

/// A game that follows from its start and its timed inputs alone.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Runs on to this time, or until the game ends.
    virtual void advanceTo(Milliseconds time) = 0;
    /// At the present time. False if the rules make nothing of it, which holds for any input
    /// that is out of range.
    virtual bool apply(Input input) = 0;
    virtual bool isOver() const = 0;
    virtual Milliseconds time() const = 0;
    /// Drops what has happened, for when nobody will show it.
    virtual void forgetEvents() = 0;
};

} // namespace surefoot
