#pragma once

#include "mines/player/position_evaluator.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace surefoot::mines {

/// One round of the search. Each looks further than the last, at fewer guesses.
struct Round {
    /// The most guesses that take part, and how near the leader each must be.
    std::size_t field = 0;
    double leastShare = 0;
    /// The moves to try after the guess itself, in any line at least as likely as `leastChance`.
    int moves = 0;
    double leastChance = 0;
};

/// Compares guesses by supposing each number that they could show, and playing on from there.
/// It holds only working memory.
class Lookahead {
public:
    static constexpr int kMostMoves = 6;

    /// The best of the candidates, as far as the budget could tell.
    Cell choose(const Situation& real, const PositionEvaluator& evaluator,
                std::vector<Prospect> candidates, std::span<const Round> rounds, Budget& budget);
    /// What one guess is worth in one round. Empty once the budget is spent.
    std::optional<double> score(const Situation& real, const PositionEvaluator& evaluator,
                                Cell cell, const Round& round, Budget& budget);

private:
    /// What stays the same throughout a round.
    struct Terms {
        const PositionEvaluator& evaluator;
        double leastChance;
        Budget& budget;
    };

    struct Level {
        Situation situation;
        FrontierCounter frontier;
    };

    // `chance` is that of reaching the situation. Both return nonsense once the budget is spent.
    double worthOfOpening(const Situation& situation, Cell cell, double chance, int moves,
                          const Terms& terms);
    double worthOf(const Situation& situation, double chance, int moves, const Terms& terms);

    std::array<Level, kMostMoves + 1> levels_;
};

} // namespace surefoot::mines
