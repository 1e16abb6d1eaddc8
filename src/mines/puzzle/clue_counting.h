#pragma once

#include "core/budget.h"
#include "mines/puzzle/puzzle.h"

#include <optional>

namespace surefoot::mines {

/// What all the layouts that fit some clues have in common.
struct Certainty {
    bool isPossible = false;
    TileSet safe;
    TileSet mines;
    /// The mines of one of those layouts.
    TileSet example;
};

/// Counts the layouts with the solver's own diagram. Empty if that is beyond the budget.
/// Without the count of mines it only says whether any fits.
std::optional<Certainty> countClues(Clues clues, Budget& budget);

} // namespace surefoot::mines
