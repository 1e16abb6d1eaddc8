#pragma once

#include "mines/coach/hint.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// A long proof as a picture: suppose the hint were wrong, and follow the numbers until one breaks.
struct Refutation {
    struct Step {
        /// The number that forces it.
        int clue = 0;
        int tile = 0;
        bool mine = false;
    };

    std::vector<Step> steps;
    int brokenClue = 0;
    /// Otherwise it has too little room for its mines.
    bool tooManyMines = false;
};

/// Empty for a short proof, and for one that does not run so straight.
std::optional<Refutation> refutationOf(const Hint& hint, const Position& position);

} // namespace surefoot::mines
