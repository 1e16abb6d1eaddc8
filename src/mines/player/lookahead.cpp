#include "mines/player/lookahead.h"

#include "mines/player/candidates.h"

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

/// With more safe tiles than this the game is moving, and opening one tells little of how far.
constexpr int kMostSafeTiles = 3;
/// Further down, a second guess is compared only if it is this close in promise.
constexpr double kLaterMargin = 0.05;
/// Numbers that together are this much less likely than the lines followed are lumped with the
/// last one counted.
constexpr double kNegligible = 0.1;

/// Guesses that score the same are nearly always mirror images.
void dropTwins(std::vector<Prospect>& ranked) {
    const auto areTwins = [](const Prospect& a, const Prospect& b) {
        return std::abs(a.promise - b.promise) < 1e-12;
    };
    ranked.erase(std::unique(ranked.begin(), ranked.end(), areTwins), ranked.end());
}

} // namespace

Cell Lookahead::choose(const Situation& real, const PositionEvaluator& evaluator,
                       std::vector<Prospect> candidates, std::span<const Round> rounds,
                       Budget& budget) {
    for (const Round& round : rounds) {
        keepBest(candidates, round.field, round.leastShare);
        if (candidates.size() == 1) {
            break;
        }
        std::vector<Prospect> scored;
        for (const Prospect& candidate : candidates) {
            const std::optional<double> worth =
                score(real, evaluator, candidate.cell, round, budget);
            if (!worth) {
                break;
            }
            scored.push_back({candidate.cell, *worth});
        }
        if (scored.empty()) {
            break;
        }
        candidates = std::move(scored);
        keepBest(candidates, candidates.size(), 0);
        dropTwins(candidates);
    }
    return candidates.front().cell;
}

std::optional<double> Lookahead::score(const Situation& real, const PositionEvaluator& evaluator,
                                       Cell cell, const Round& round, Budget& budget) {
    const double worth =
        worthOfOpening(real, cell, 1, round.moves, {evaluator, round.leastChance, budget});
    return budget.isSpent() ? std::nullopt
                            : std::optional(worth + evaluator.firstBonus(real, cell));
}

double Lookahead::worthOfOpening(const Situation& situation, Cell cell, double chance, int moves,
                                 const Terms& terms) {
    const Knowledge& knowledge = situation.knowledge();
    auto& [next, frontier] = levels_[moves];
    double left = knowledge.fact(cell) == Fact::Safe ? 1 : 1 - situation.risk(cell);
    double worth = 0;
    for (int mines = 0; mines <= ringSize(knowledge.unknownAround(cell)) && left > 0; ++mines) {
        // Until a tile is open, its need is minus the known mines around it.
        next.assume(knowledge).open(cell, mines - knowledge.need(cell));
        const FrontierCounter::Outcome outcome = next.count(frontier, terms.budget);
        if (outcome == FrontierCounter::Outcome::OverBudget) {
            // Too tangled to count, even if steps are left: no comparison would be fair.
            terms.budget.spend(std::max<std::int64_t>(terms.budget.left(), 0) + 1);
            break;
        }
        if (outcome == FrontierCounter::Outcome::Counted) {
            auto share = static_cast<double>(next.layouts() / situation.layouts());
            if ((left - share) * chance < terms.leastChance * kNegligible) {
                share = left;
            }
            left -= share;
            worth += share * worthOf(next, chance * share, moves, terms);
        }
    }
    return worth;
}

double Lookahead::worthOf(const Situation& situation, double chance, int moves,
                          const Terms& terms) {
    const Evaluation evaluation = terms.evaluator.evaluate(situation);
    if (moves == 0 || chance < terms.leastChance || evaluation.safeCount > kMostSafeTiles) {
        return evaluation.worth;
    }
    const auto play = [&](Cell cell) {
        return worthOfOpening(situation, cell, chance, moves - 1, terms) +
               terms.evaluator.laterBonus(situation, cell);
    };
    if (evaluation.safeCount > 0) {
        return play(evaluation.safeCell);
    }
    const Prospect first = evaluation.guesses.front();
    if (first.cell == Knowledge::kNoCell) {
        return evaluation.worth;
    }
    double best = 0;
    for (const Prospect& guess : evaluation.guesses) {
        if (guess.cell != Knowledge::kNoCell && guess.promise >= first.promise - kLaterMargin) {
            best = std::max(best, play(guess.cell));
        }
    }
    return best;
}

} // namespace surefoot::mines
