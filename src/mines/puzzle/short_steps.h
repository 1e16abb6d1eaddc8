#pragma once

#include "core/budget.h"
#include "mines/puzzle/puzzle.h"

namespace surefoot::mines {

/// What a person can take in at once.
constexpr int kMostCluesInStep = 5;

/// Tiles that a few clues prove to be all safe, or all mines.
struct ShortStep {
    /// By their ids.
    std::vector<int> clues;
    TileSet tiles;
    bool areMines = false;
};

/// Which steps are looked for.
struct Reach {
    int clues = kMostCluesInStep;
    bool usesCount = true;
};

/// The steps that take fewest clues, or none. They are found as a teacher would: by taking one
/// group of tiles from another, a clue at a time. That misses some proofs of the same length.
std::vector<ShortStep> findShortSteps(const Clues& clues, Reach reach, Budget& budget);

} // namespace surefoot::mines
