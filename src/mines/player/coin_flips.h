#pragma once

#include "mines/player/situation.h"

#include <optional>
#include <vector>

// A coin flip is a set of tiles whose mines can swap places without changing any number outside
// it. No later move can tell the two ways apart, so its risk has to be taken some time.
namespace surefoot::mines {

/// A tile of a chain of one-mine pairs that is certain to be a coin flip.
std::optional<Cell> findCertainFlip(const Situation& situation);

/// The pairs and 2×2 blocks along the frontier that may turn out to be coin flips.
class PossibleFlips {
public:
    /// Counts how likely each is, as far as the budget goes.
    void find(const Situation& situation, FrontierCounter& frontier, Budget& budget);

    /// A tile that is either safe or in a coin flip, so that opening it now costs nothing.
    std::optional<Cell> freeGuess() const { return freeGuess_; }

    /// Shares of all layouts in which a tile has a mine and a coin flip would be lost anyway.
    struct Stake {
        /// The tile is one of the flip's own.
        double inside = 0;
        /// Its mine is one of those that hide the flip.
        double hiding = 0;
    };
    Stake stakeOf(Cell cell) const { return stakes_[cell]; }

private:
    struct Shape;

    void weigh(const Situation& situation, const Shape& shape, FrontierCounter& frontier,
               Budget& budget);

    Knowledge trial_{BoardSize{{1, 1}, 0}};
    std::vector<Stake> stakes_;
    std::optional<Cell> freeGuess_;
};

} // namespace surefoot::mines
