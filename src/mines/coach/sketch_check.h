#pragma once

#include "mines/coach/conflict.h"
#include "mines/rules/sketch.h"
#include "mines/solver/deducer.h"

namespace surefoot::mines {

/// What logic says of a board that is being drawn.
struct SketchCheck {
    /// Of a position that no layout fits.
    std::optional<Conflict> conflict;
    /// The tiles of a position that are proved safe, and those that nothing is proved of.
    int safeTiles = 0;
    int undecidedTiles = 0;

    /// Of a layout: its own start, or else the one among its first openings that leads furthest.
    Point start;
    /// The hardest logic that clears it from there. Empty if that is not enough.
    std::optional<Logic> grade;
    /// Then: the undecided tiles beside a number where it runs out, or all of them if none is.
    std::vector<int> stuckAt;
    /// Otherwise the work ran out, and a guess may not be needed.
    bool exact = true;
};

SketchCheck checkSketch(const Sketch& sketch, const std::stop_token& stop = {});

} // namespace surefoot::mines
