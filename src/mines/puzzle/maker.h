#pragma once

#include "mines/puzzle/solving.h"

namespace surefoot::mines {

/// What a puzzle is to be like.
struct Recipe {
    /// Of up to TileSet::kMostTiles, with fewer mines than there are tiles.
    BoardSize size;
    TileSet missing;
    Reach reach;
    /// The most safe tiles that show no number, in percent.
    int mutePercent = 0;
    bool hasLines = false;
    int regions = 0;
    int leastStalls = 0;
    /// It must have a step that takes the count of mines.
    bool needsCount = false;
    /// It must need two totals or more.
    bool needsTotals = false;
};

struct MadePuzzle {
    Puzzle puzzle;
    Solution solution;
    int stalls = 0;
};

/// Starts with every clue, takes clues away for as long as the puzzle stays within reach, and then
/// spends the rest of the work on steering it to more real steps. If that falls short of the
/// recipe, it begins again, up to about fifteen times.
std::optional<MadePuzzle> makePuzzle(const Recipe& recipe, Random random, std::int64_t work,
                                     const std::stop_token& stop = {});

} // namespace surefoot::mines
