#pragma once

#include "mines/coach/deduction.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// One case of a proof by contradiction: suppose some tiles, and follow the numbers until one
/// breaks.
struct Supposition {
    struct Mark {
        int tile = 0;
        bool mine = false;
        /// The number that forces it. Empty for what is supposed.
        std::optional<int> clue;

        bool operator==(const Mark&) const = default;
    };

    /// The first is the tile in question, as it is not.
    std::vector<Mark> supposed;
    std::vector<Mark> forced;
    /// Empty for the count of mines.
    std::optional<int> brokenClue;
    /// For the count: numbers with no undecided tile in common, whose needs are too much for it.
    std::vector<int> demanding;
    /// Otherwise it has too little room for its mines.
    bool tooManyMines = false;

    bool operator==(const Supposition&) const = default;
};

constexpr std::size_t kMostCases = 200;

/// Cases that between them cover every way in which the deduction could be wrong about this tile.
/// Empty if that takes more than kMostCases.
std::vector<Supposition> proveByCases(const Deduction& deduction, int tile,
                                      const ProvedTiles& proved);

} // namespace surefoot::mines
