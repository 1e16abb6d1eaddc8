#pragma once

#include "mines/player/coin_flips.h"
#include "mines/player/weights.h"

#include <array>
#include <vector>

namespace surefoot::mines {

struct Prospect {
    Cell cell = Knowledge::kNoCell;
    /// What opening it seems worth, without looking ahead.
    double promise = 0;
};

struct Evaluation {
    /// In proportion to the chance of winning from here. It is near 1, and compares only with
    /// other positions that follow from the same real one.
    double worth = 0;
    /// The safe tiles that may teach something, and the most promising of them.
    int safeCount = 0;
    Cell safeCell = Knowledge::kNoCell;
    /// The most promising guesses, best first. There may be fewer.
    std::array<Prospect, 2> guesses;
};

/// Judges at a glance the moves and positions that can follow from one real position.
class PositionEvaluator {
public:
    /// `flips` were found in `real`, and outlive this.
    PositionEvaluator(const Situation& real, const PossibleFlips& flips, const Weights& weights);

    Evaluation evaluate(const Situation& situation) const;
    double promiseOf(const Situation& situation, Cell unknown) const;

    /// What a move adds to the worth of the positions that it leads to, for effects that lie
    /// beyond any search: for a guess in the real position, and for a move further down.
    double firstBonus(const Situation& real, Cell cell) const;
    double laterBonus(const Situation& situation, Cell cell) const;

private:
    /// The part of a tile's risk that coin flips would take anyway.
    double owedRisk(const Situation& situation, Cell unknown) const;

    const PossibleFlips& flips_;
    Weights weights_;
    /// Rises towards 1 as the interior runs out.
    double late_;
    double leastRisk_;
    /// The variance of the frontier's tiles, summed.
    double doubt_ = 0;
    /// The interior tiles with the fewest neighbours, where a fresh start is likeliest.
    std::vector<Cell> nooks_;
};

} // namespace surefoot::mines
