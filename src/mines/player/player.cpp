#include "mines/player/player.h"

#include "mines/player/guesser.h"
#include "mines/solver/estimate.h"
#include "mines/solver/odds.h"

namespace surefoot::mines {
namespace {

/// The first in reading order, among those whose risks differ only by rounding.
template <typename RiskOf>
Cell safestOf(const Knowledge& knowledge, RiskOf riskOf) {
    Cell safest = Knowledge::kNoCell;
    double least = 2;
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown && riskOf(cell) < least - 1e-12) {
            least = riskOf(cell);
            safest = cell;
        }
    }
    return safest;
}

/// Holds only working memory: what it chooses depends on the position and the effort alone.
class Player {
public:
    /// Tiles that are all safe, or one guess, or none if no tile can be safe or no layout fits.
    std::vector<int> choose(const Position& position, int effort, const std::stop_token& stop) {
        Budget budget(kDefaultBudget, stop);
        Knowledge& knowledge = situation_.assume(Knowledge::withPlainMines(position));
        deducer_.settleAll(knowledge, budget, Logic::TwoNumbers);
        const FrontierCounter::Outcome outcome = situation_.count(frontier_, budget);
        // A tile that is plainly safe needs no figures.
        const std::vector<double> estimates =
            outcome == FrontierCounter::Outcome::OverBudget && !knowledge.hasSafeCell()
                ? estimateChances(knowledge, budget)
                : std::vector<double>();
        if (outcome == FrontierCounter::Outcome::Impossible || knowledge.isContradictory() ||
            !knowledge.minesFit()) {
            return {};
        }
        std::vector<int> tiles;
        for (const Cell cell : knowledge.safeCells()) {
            tiles.push_back(knowledge.tileOf(cell));
        }
        if (tiles.empty() && knowledge.unknownCount() > 0) {
            tiles.push_back(knowledge.tileOf(
                outcome == FrontierCounter::Outcome::Counted
                    ? guess(knowledge, effort, stop)
                    : safestOf(knowledge, [&](Cell cell) { return estimates[cell]; })));
        }
        return tiles;
    }

private:
    Cell guess(Knowledge& knowledge, int effort, const std::stop_token& stop) {
        const bool untouched = knowledge.unknownCount() == knowledge.grid().tileCount();
        // Chart again without the mines that the count settled: they can split a part in two.
        Budget budget(kDefaultBudget, stop);
        if (effort <= 0 || untouched ||
            frontier_.take(knowledge, budget) != FrontierCounter::Outcome::Counted) {
            return safestOf(knowledge, [&](Cell cell) { return situation_.risk(cell); });
        }
        return guesser_.guess(situation_, frontier_.parts(), effort, stop);
    }

    Deducer deducer_;
    FrontierCounter frontier_;
    Situation situation_;
    Guesser guesser_;
};

} // namespace

std::optional<Point> bestTile(const Position& position, int effort, const std::stop_token& stop) {
    const std::vector<int> tiles = Player().choose(position, effort, stop);
    return tiles.empty() ? std::nullopt : std::optional(position.grid().pointOf(tiles.front()));
}

Point bestStart(Grid grid, FirstClick firstClick) {
    return firstClick == FirstClick::Safe ? Point{0, 0} : grid.clamped({3, 3});
}

bool wins(const Layout& layout, int effort) {
    return winsFrom(layout, Position(layout.size()),
                    layout.grid().indexOf(layout.start().value_or(Point{})), effort);
}

bool winsFrom(const Layout& layout, Position position, int first, int effort) {
    Player player;
    // Follows the game move by move, so that the easy moves need no fresh look at the position.
    Knowledge knowledge(position);
    Deducer deducer;
    Budget budget(kDefaultBudget);
    int closed = layout.grid().tileCount() - layout.mineCount();
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        closed -= position.isOpen(tile) ? 1 : 0;
    }
    const auto open = [&](int tile) {
        position.open(tile, layout.number(tile));
        knowledge.open(knowledge.cellOf(tile), layout.number(tile));
        --closed;
    };

    std::vector<int> tiles{first};
    while (closed > 0) {
        for (const int tile : tiles) {
            if (layout.hasMine(tile)) {
                return false;
            }
            open(tile);
        }
        while (deducer.findSafe(knowledge, budget, Logic::TwoNumbers)) {
            open(knowledge.tileOf(knowledge.safeCell()));
        }
        if (closed > 0) {
            tiles = player.choose(position, effort, {});
        }
    }
    return true;
}

} // namespace surefoot::mines
