#include "mines/coach/conflict.h"

#include "mines/coach/argument.h"
#include "mines/solver/estimate.h"
#include "mines/solver/odds.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// A place near which the numbers fail to fit, whatever the mine count.
std::optional<Point> findConflictSite(const Position& position, const std::stop_token& stop) {
    Knowledge knowledge = Knowledge::withPlainMines(position);
    estimateChances(knowledge, Budget(0, stop));
    const Cell site = knowledge.contradictionSite();
    return site == Knowledge::kNoCell ? std::nullopt : std::optional(knowledge.pointOf(site));
}

std::vector<int> numbersWithin(int reach, Point centre, const Position& position) {
    const Grid grid = position.grid();
    const Point first = grid.clamped({centre.x - reach, centre.y - reach});
    const Point last = grid.clamped({centre.x + reach, centre.y + reach});
    std::vector<int> numbers;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (position.isOpen(grid.indexOf({x, y}))) {
                numbers.push_back(grid.indexOf({x, y}));
            }
        }
    }
    return numbers;
}

/// Empty unless these numbers are found to conflict.
std::optional<Conflict> narrowDown(Conflict suspects, const Position& position, Budget& budget) {
    const ProvedTiles nothing(position);
    Argument argument(nothing, budget);
    bool found = false;
    // Cheap logic first, so that no tangle which has no part in the conflict is ever counted.
    for (const Logic hardest : {Logic::TwoNumbers, Logic::MineCount}) {
        const auto conflicts = [&](std::span<const int> some) {
            return argument.isContradictory(some, suspects.usesMineCount, hardest);
        };
        if (conflicts(suspects.clues)) {
            found = true;
            suspects.clues = withoutSpareClues(std::move(suspects.clues), budget, conflicts);
        }
    }
    return found ? std::optional(std::move(suspects)) : std::nullopt;
}

} // namespace

Conflict findConflict(const Position& position, std::stop_token stop) {
    const std::optional<Point> site = findConflictSite(position, stop);
    const Budget whole(2 * kDefaultBudget, std::move(stop));
    const int side = std::max(position.grid().width, position.grid().height);
    Budget forNearby = whole;
    for (int reach = 2; site && reach < side && !forNearby.isSpent(); reach += reach / 2) {
        if (const auto conflict =
                narrowDown({numbersWithin(reach, *site, position)}, position, forNearby)) {
            return *conflict;
        }
    }

    const std::vector<int> all = numbersWithin(side, {}, position);
    for (const bool usesMineCount : {false, true}) {
        Budget budget = whole;
        if (const auto conflict = narrowDown({all, usesMineCount}, position, budget)) {
            return *conflict;
        }
    }
    return {all, !site};
}

} // namespace surefoot::mines
