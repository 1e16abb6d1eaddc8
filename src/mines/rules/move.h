#pragma once

#include "core/grid.h"
#include "core/stopwatch.h"

#include <vector>

namespace surefoot::mines {

/// Recordings store these by their numbers.
enum class Action { Dig, Chord, Flag, Question, Unmark };

struct Move {
    Action action = Action::Dig;
    Point tile;
    /// On the game's clock, which starts at the first dig.
    Milliseconds time = 0;
    /// For a dig that was forgiven, and a dig or chord that was punished: the hidden tiles that
    /// gain or lose a mine just before it.
    std::vector<int> redrawn;

    bool operator==(const Move&) const = default;
};

/// What one move did.
struct Change {
    Move move;
    /// Safe tiles, in the order in which the flood reached them.
    std::vector<int> opened;
    std::vector<int> exploded;
    /// The mark on the move's tile changed.
    bool marked = false;
    /// A zero opened.
    bool flooded = false;

    bool isEmpty() const { return opened.empty() && exploded.empty() && !marked; }
};

} // namespace surefoot::mines
