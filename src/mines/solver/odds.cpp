#include "mines/solver/odds.h"

#include "mines/solver/estimate.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr std::array kAllFacts{Fact::Unknown, Fact::Safe, Fact::Mine, Fact::Open, Fact::Outside};

/// Gives every unknown tile the same verdict.
std::vector<Verdict> verdictsOf(const Knowledge& knowledge, Verdict unknown) {
    // Fills a table by fact, which saves a branch for each tile.
    std::array<Verdict, kAllFacts.size()> byFact;
    for (const Fact fact : kAllFacts) {
        byFact.at(static_cast<int>(fact)) =
            fact == Fact::Unknown ? unknown : Verdict{fact == Fact::Mine ? 1.0 : 0.0, fact};
    }
    const Grid grid = knowledge.grid();
    std::vector<Verdict> tiles(grid.tileCount());
    Verdict* verdict = tiles.data();
    for (int y = 0; y < grid.height; ++y) {
        const Cell row = knowledge.cellOf({0, y});
        for (Cell cell = row; cell < row + grid.width; ++cell) {
            *verdict++ = byFact[static_cast<int>(knowledge.fact(cell))];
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
    Knowledge knowledge = Knowledge::withPlainMines(position);
    deducer_.settleAll(knowledge, budget, Logic::TwoNumbers);
    const FrontierCounter::Outcome outcome = frontier_.take(knowledge, budget);
    const std::vector<double> estimates = outcome == FrontierCounter::Outcome::OverBudget
                                              ? estimateChances(knowledge, budget)
                                              : std::vector<double>();
    if (outcome == FrontierCounter::Outcome::Impossible || knowledge.isContradictory() ||
        !knowledge.minesFit()) {
        return std::nullopt;
    }

    const bool exact = outcome == FrontierCounter::Outcome::Counted;
    Odds odds{verdictsOf(knowledge, exact ? frontier_.layoutCount().interior : Verdict{}), exact};
    if (odds.exact) {
        frontier_.forEachFrontierVerdict([&](Cell cell, const Verdict& verdict) {
            odds.tiles[knowledge.tileOf(cell)] = verdict;
        });
    } else {
        for (int tile = 0; tile < std::ssize(odds.tiles); ++tile) {
            if (odds.tiles[tile].fact == Fact::Unknown) {
                odds.tiles[tile].mineChance = estimates[knowledge.cellOf(tile)];
            }
        }
    }
    return odds;
}

} // namespace surefoot::mines
