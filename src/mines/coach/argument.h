#pragma once

#include "mines/coach/deduction.h"
#include "mines/solver/deducer.h"

#include <functional>
#include <span>
#include <vector>

namespace surefoot::mines {

/// Says what follows from just some of a position's numbers. The other opened tiles count only
/// as holding no mine.
class Argument {
public:
    Argument(const ProvedTiles& proved, Budget& budget) : proved_(proved), budget_(budget) {}

    /// All that they decide. Nothing is found once the budget is spent.
    Deduction deductionFrom(std::span<const int> clues, bool useMineCount);
    bool decides(std::span<const int> clues, bool useMineCount, int tile);
    /// Numbers that decide the tile without the count, with none to spare. It looks no further than
    /// the `limit` nearest, and prefers a pattern with a name.
    std::optional<std::vector<int>> chainDeciding(int tile, std::size_t limit);
    /// Those of `clues`, which decide the tile, that it cannot do without.
    std::vector<int> shortened(std::vector<int> clues, bool useMineCount, int tile);
    /// With logic up to `hardest`. Short of MineCount, the count is only held against what is
    /// proved.
    bool isContradictory(std::span<const int> clues, bool useMineCount, Logic hardest);

private:
    Knowledge deduce(std::span<const int> clues, bool useMineCount, Logic hardest, Point& origin);

    const ProvedTiles& proved_;
    Budget& budget_;
    Deducer deducer_;
};

/// Drops clues, the last first, until none can go without `holds` failing. It holds for `clues`,
/// and for any list that includes one for which it holds.
std::vector<int> withoutSpareClues(std::vector<int> clues, const Budget& budget,
                                   const std::function<bool(std::span<const int>)>& holds);

} // namespace surefoot::mines
