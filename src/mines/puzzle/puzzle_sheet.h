#pragma once

#include "mines/coach/hint.h"
#include "mines/puzzle/puzzle.h"
#include "mines/puzzle/short_steps.h"

namespace surefoot::mines {

/// A puzzle as it is laid out for the player: its board, with a further column and rows in which
/// the totals stand as tiles. It is not for a torus.
class PuzzleSheet {
public:
    explicit PuzzleSheet(const Puzzle& puzzle);

    Grid grid() const { return grid_; }
    /// The sheet's tile for one of the puzzle, or for the id of a total.
    int placeOf(int id) const;
    /// The other way. Empty where there is nothing.
    std::optional<int> idAt(int place) const { return ids_[place]; }
    const std::shared_ptr<const Totals>& totals() const { return totals_; }

    /// All that is not a tile with a number, or an unopened one, is open and blank.
    Position positionOf(const PuzzleState& state) const;
    /// With its proof, for that position.
    Hint hintOf(const ShortStep& step, const Position& position) const;

private:
    Puzzle puzzle_;
    Grid grid_;
    std::vector<std::optional<int>> ids_;
    std::shared_ptr<const Totals> totals_;
};

} // namespace surefoot::mines
