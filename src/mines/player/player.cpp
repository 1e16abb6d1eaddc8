#include "mines/player/player.h"

#include "mines/player/guesser.h"
#include "mines/solver/odds.h"

namespace surefoot::mines {
namespace {

/// Holds only working memory: what it chooses depends on the position and the effort alone.
class Player {
public:
    /// Tiles that are all safe, or one guess, or none if there is no tile to open.
    std::vector<int> choose(const Position& position, int effort, const std::stop_token& stop) {
        Budget budget(kDefaultBudget, stop);
        Knowledge& knowledge = situation_.assume(Knowledge(position));
        deducer_.settleAll(knowledge, budget, Logic::TwoNumbers);
        const Survey::Outcome outcome = situation_.count(survey_, budget);
        if (outcome == Survey::Outcome::Impossible) {
            return {};
        }
        if (outcome == Survey::Outcome::OverBudget) {
            // With no allowance left, this gives estimates without counting again in vain.
            return chooseByEstimate(position, stop);
        }
        std::vector<int> tiles;
        for (const Cell cell : knowledge.safeCells()) {
            tiles.push_back(knowledge.tileOf(cell));
        }
        if (!tiles.empty() || knowledge.unknownCount() == 0) {
            return tiles;
        }
        const bool untouched = knowledge.unknownCount() == position.grid().tileCount();
        // The first count settled the certain mines, which can split a part in two.
        Budget forRecount(kDefaultBudget, stop);
        if (effort <= 0 || untouched ||
            survey_.take(knowledge, forRecount) != Survey::Outcome::Counted) {
            return {knowledge.tileOf(safest())};
        }
        return {knowledge.tileOf(guesser_.guess(situation_, survey_.parts(), effort, stop))};
    }

private:
    /// The first in reading order, of those that differ only by rounding.
    Cell safest() const {
        const Knowledge& knowledge = situation_.knowledge();
        Cell best = 0;
        double least = 2;
        for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
            if (knowledge.fact(cell) == Fact::Unknown && situation_.risk(cell) < least - 1e-12) {
                least = situation_.risk(cell);
                best = cell;
            }
        }
        return best;
    }

    std::vector<int> chooseByEstimate(const Position& position, const std::stop_token& stop) {
        const std::optional<Odds> odds =
            analyzer_.analyze(position, Budget(kDefaultBudget / 10, stop));
        std::vector<int> safe;
        std::optional<int> best;
        for (int tile = 0; odds && tile < position.grid().tileCount(); ++tile) {
            const Verdict verdict = odds->tiles[tile];
            if (verdict.fact == Fact::Safe) {
                safe.push_back(tile);
            } else if (verdict.fact == Fact::Unknown &&
                       (!best || verdict.mineChance < odds->tiles[*best].mineChance)) {
                best = tile;
            }
        }
        return safe.empty() && best ? std::vector{*best} : safe;
    }

    Deducer deducer_;
    Survey survey_;
    Situation situation_;
    Guesser guesser_;
    Analyzer analyzer_;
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
    Player player;
    Position position(layout.size());
    // Follows the game move by move, so that the easy moves need no fresh look at the position.
    Knowledge knowledge(layout.size());
    Deducer deducer;
    Budget budget(kDefaultBudget);
    int closed = layout.grid().tileCount() - layout.mineCount();
    const auto open = [&](int tile) {
        position.open(tile, layout.number(tile));
        knowledge.open(knowledge.cellOf(tile), layout.number(tile));
        --closed;
    };

    std::vector<int> tiles{layout.grid().indexOf(layout.start().value_or(Point{}))};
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
