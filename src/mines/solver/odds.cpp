#include "mines/solver/odds.h"

#include "mines/solver/estimate.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

std::vector<Verdict> settledVerdicts(const Knowledge& knowledge) {
    const Grid grid = knowledge.grid();
    std::vector<Verdict> tiles(grid.tileCount());
    for (int y = 0, tile = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x, ++tile) {
            const Fact fact = knowledge.fact(knowledge.cellOf({x, y}));
            tiles[tile] = {fact == Fact::Mine ? 1.0 : 0.0, fact};
        }
    }
    return tiles;
}

} // namespace

bool Odds::hasSafeTile() const {
    return std::any_of(tiles.begin(), tiles.end(),
                       [](const Verdict& verdict) { return verdict.fact == Fact::Safe; });
}

std::optional<Odds> Analyzer::analyze(const Position& position, Budget budget) {
    Knowledge knowledge(position);
    // Deduction gets an allowance of its own, since it is what is left when counting fails.
    Budget forDeduction = budget;
    deducer_.settleAll(knowledge, budget, Logic::TwoNumbers);
    const Survey::Outcome outcome = survey_.take(knowledge, budget);
    if (outcome == Survey::Outcome::OverBudget) {
        deducer_.settleAll(knowledge, forDeduction, Logic::Chain);
    }
    const bool minesFit =
        knowledge.minesLeft() >= 0 && knowledge.minesLeft() <= knowledge.unknownCount();
    if (outcome == Survey::Outcome::Impossible || knowledge.isContradictory() || !minesFit) {
        return std::nullopt;
    }

    Odds odds{settledVerdicts(knowledge), outcome == Survey::Outcome::Counted};
    if (odds.exact) {
        survey_.forEachVerdict(knowledge, [&](Cell cell, const Verdict& verdict) {
            odds.tiles[knowledge.tileOf(cell)] = verdict;
        });
    } else if (!budget.isCancelled()) {
        estimateChances(knowledge, odds.tiles);
    }
    return odds;
}

} // namespace surefoot::mines
