#pragma once

#include "mines/solver/odds.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace surefoot::mines {

/// A next step, and why. Tiles are given by index.
struct Hint {
    enum class Kind { Open, Flag, Guess };

    Kind kind = Kind::Guess;
    int tile = 0;
    /// These numbers and flags, with the mine count if it is used, prove the step, and no number
    /// can be left out. The flags are all provably mines.
    std::vector<int> clues;
    std::vector<int> flags;
    bool usesMineCount = false;
    /// A flag on a provably safe tile: `tile` itself, or else the nearest.
    std::optional<int> wrongFlag;
    /// For a guess: a number with too many flags around it, though none is provably the wrong one.
    std::optional<int> overflagged;
    /// For a guess.
    double mineChance = 0;
    /// Otherwise the chance is an estimate, and a safe tile may have been missed.
    bool exact = true;
};

/// The simplest deduction there is, and of equals the nearest to `near`. A guess only where no
/// tile is safe. Empty if there is nothing left to do. `odds` are those of `position`.
std::optional<Hint> findHint(const Position& position, const Odds& odds, Point near,
                             const std::stop_token& stop = {});

/// The mines that a hint's clue still needs once the hint's flags are counted, and the tiles that
/// could hold them.
struct Remainder {
    int mines = 0;
    std::vector<int> tiles;
};
Remainder remainderOf(int clue, const Position& position, const std::vector<bool>& givenMines);
std::vector<bool> givenMinesOf(const Hint& hint, Grid grid);

} // namespace surefoot::mines
