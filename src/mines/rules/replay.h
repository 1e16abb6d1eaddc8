#pragma once

#include "mines/rules/game.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// The pointer's place is counted in this many parts of a tile.
constexpr int kPointerUnits = 64;

struct PointerSample {
    Milliseconds time = 0;
    /// From the board's top left corner. It may lie off the board.
    Point place;

    bool operator==(const PointerSample&) const = default;
};

constexpr Point pointerOn(Point tile) {
    return {tile.x * kPointerUnits + kPointerUnits / 2, tile.y * kPointerUnits + kPointerUnits / 2};
}

/// A game as it is stored, watched and exchanged. Its times are 0 up to the first dig, and never
/// go back.
struct Replay {
    /// As it was first laid, before any redraw.
    Layout layout;
    Flooding flooding = Flooding::OpensFlags;
    /// Every click on the board, useful or not. The rules pass over the useless ones.
    std::vector<Move> clicks;
    std::vector<PointerSample> trail;
    /// Of the move that ended the game, or else of the moment when it was left.
    Milliseconds time = 0;

    bool operator==(const Replay&) const = default;

    /// The game after the last click.
    Game played() const;
};

/// Clicks, all at time 0, that open and flag the layout as in `position`.
Replay replayLeadingTo(const Position& position, Layout layout);

/// Where the pointer was, on a straight line between samples that are close in time.
std::optional<Point> pointerAt(const std::vector<PointerSample>& trail, Milliseconds time);

} // namespace surefoot::mines
