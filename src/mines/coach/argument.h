#pragma once

#include "mines/solver/deducer.h"

#include <functional>
#include <span>
#include <vector>

namespace surefoot::mines {

/// Says what follows from just some of a position's numbers. The other opened tiles count only
/// as holding no mine.
class Argument {
public:
    /// `givenMines` has an entry for each tile, and marks those to take as mines without proof.
    Argument(const Position& position, const std::vector<bool>& givenMines, Budget& budget)
        : position_(position), givenMines_(givenMines), budget_(budget) {}

    /// Both are false when the budget is spent.
    bool decides(std::span<const int> clues, bool useMineCount, int tile);
    /// With logic up to `hardest`. Short of MineCount, the count is only held against what is
    /// proved.
    bool isContradictory(std::span<const int> clues, bool useMineCount, Logic hardest);

private:
    Knowledge deduce(std::span<const int> clues, bool useMineCount, Logic hardest, Point& origin);

    const Position& position_;
    const std::vector<bool>& givenMines_;
    Budget& budget_;
    Deducer deducer_;
};

/// Drops clues, the last first, until none can go without `holds` failing. It holds for `clues`,
/// and for any list that includes one for which it holds.
std::vector<int> withoutSpareClues(std::vector<int> clues, const Budget& budget,
                                   const std::function<bool(std::span<const int>)>& holds);

} // namespace surefoot::mines
