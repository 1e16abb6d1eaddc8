#pragma once

#include "mines/puzzle/short_steps.h"

#include <optional>

namespace surefoot::mines {

/// The steps that a solver needed each time that single numbers and totals ran out.
struct Solution {
    /// For each time, the clues of the shortest step there was.
    std::vector<int> lengths;
    /// How many of those steps had a total, and how many the count of mines.
    int withTotals = 0;
    int withCount = 0;
};

/// Plays a puzzle by short steps alone. Empty if they run out, or the budget does.
std::optional<Solution> solveBySteps(const Puzzle& puzzle, Reach reach, Budget& budget);

/// As countStalls() of a layout, with a total as a single number. Empty if it needs a guess, or a
/// stall takes more counting than a player's move may.
std::optional<int> countStalls(const Puzzle& puzzle);

/// The work of judging one move.
constexpr std::int64_t kPuzzleMoveBudget = 2'000'000;

} // namespace surefoot::mines
