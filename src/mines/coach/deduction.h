#pragma once

#include "mines/coach/proved_tiles.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// Some numbers, perhaps with the count of mines, and the tiles that they decide together.
struct Deduction {
    std::vector<int> clues;
    bool usesMineCount = false;
    std::vector<int> safe;
    std::vector<int> mines;

    bool isEmpty() const { return safe.empty() && mines.empty(); }
    /// Unknown for a tile that it does not decide.
    Fact factOf(int tile) const;
};

/// Empty if the number decides nothing alone.
Deduction deduceFromOne(int clue, const ProvedTiles& proved);
/// All that pairs of these numbers decide. The first clue of each is the one that needs more mines,
/// or else the one beside the safe tiles.
std::vector<Deduction> deduceFromPairs(const std::vector<int>& clues, const ProvedTiles& proved);

} // namespace surefoot::mines
