#include "mines/coach/conflict.h"

#include "mines/coach/argument.h"
#include "mines/solver/odds.h"

namespace surefoot::mines {

Conflict findConflict(const Position& position, std::stop_token stop) {
    const Grid grid = position.grid();
    std::vector<int> clues;
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (position.isOpen(tile)) {
            clues.push_back(tile);
        }
    }
    Budget budget(2 * kDefaultBudget, std::move(stop));
    const std::vector<bool> noMines(grid.tileCount());
    Argument argument(position, noMines, budget);
    const bool usesMineCount = !argument.isContradictory(clues, false);
    const auto conflicts = [&](std::span<const int> some) {
        return argument.isContradictory(some, usesMineCount);
    };
    return {withoutSpareClues(std::move(clues), budget, conflicts), usesMineCount};
}

} // namespace surefoot::mines
