#include "mines/coach/argument.h"

#include "mines/coach/pattern.h"

namespace surefoot::mines {

Deduction Argument::deductionFrom(std::span<const int> clues, bool useMineCount) {
    Deduction deduction{{clues.begin(), clues.end()}, useMineCount};
    if (budget_.isSpent()) {
        return deduction;
    }
    Point origin;
    const Knowledge knowledge = deduce(clues, useMineCount, Logic::MineCount, origin);
    for (int local = 0; local < knowledge.grid().tileCount(); ++local) {
        const Point point = knowledge.grid().pointOf(local);
        const int tile = proved_.grid().indexOf({origin.x + point.x, origin.y + point.y});
        if (const Fact fact = knowledge.fact(knowledge.cellOf(point));
            proved_.isUnknown(tile) && fact != Fact::Unknown) {
            (fact == Fact::Mine ? deduction.mines : deduction.safe).push_back(tile);
        }
    }
    return deduction;
}

std::optional<std::vector<int>> Argument::chainDeciding(int tile, std::size_t limit) {
    for (std::size_t most = 8; most <= limit && !budget_.isSpent(); most *= 2) {
        std::vector<int> clues = proved_.cluesReachedFrom(tile, most);
        if (decides(clues, false, tile)) {
            clues = shortened(std::move(clues), false, tile);
            const std::vector<int> shape = chainShapeDeciding(tile, proved_);
            const bool isAsShort = !shape.empty() && shape.size() <= clues.size();
            return isAsShort ? shortened(shape, false, tile) : clues;
        }
        if (clues.size() < most) {
            break;
        }
    }
    return std::nullopt;
}

std::vector<int> Argument::shortened(std::vector<int> clues, bool useMineCount, int tile) {
    return withoutSpareClues(std::move(clues), budget_, [&](std::span<const int> some) {
        return decides(some, useMineCount, tile);
    });
}

bool Argument::decides(std::span<const int> clues, bool useMineCount, int tile) {
    if (budget_.isSpent()) {
        return false;
    }
    Point origin;
    const Knowledge knowledge = deduce(clues, useMineCount, Logic::MineCount, origin);
    const Point whole = proved_.grid().pointOf(tile);
    const Point local{whole.x - origin.x, whole.y - origin.y};
    return knowledge.grid().contains(local) &&
           knowledge.fact(knowledge.cellOf(local)) != Fact::Unknown;
}

bool Argument::isContradictory(std::span<const int> clues, bool useMineCount, Logic hardest) {
    if (budget_.isSpent()) {
        return false;
    }
    Point origin;
    const Knowledge knowledge = deduce(clues, useMineCount, hardest, origin);
    return knowledge.isContradictory() || (useMineCount && !knowledge.minesFit());
}

// Without the mine count only the tiles around the clues matter, so the board is cropped to them.
Knowledge Argument::deduce(std::span<const int> clues, bool useMineCount, Logic hardest,
                           Point& origin) {
    const Grid grid = proved_.grid();
    origin = {};
    Point last = grid.pointOf(grid.tileCount() - 1);
    if (!useMineCount && !clues.empty() && grid.kind != GridKind::Torus) {
        std::swap(origin, last);
        const int reach = grid.reach();
        for (const int clue : clues) {
            const Point point = grid.pointOf(clue);
            origin = grid.clamped(
                {std::min(origin.x, point.x - reach), std::min(origin.y, point.y - reach)});
            last = grid.clamped(
                {std::max(last.x, point.x + reach), std::max(last.y, point.y + reach)});
        }
        origin.y -= grid.kind == GridKind::Hex ? origin.y % 2 : 0; // Odd rows must stay odd.
    }

    const Grid crop{last.x - origin.x + 1, last.y - origin.y + 1, grid.kind};
    Knowledge knowledge(BoardSize{crop, proved_.position().size().mines});
    for (int y = 0; y < crop.height; ++y) {
        for (int x = 0; x < crop.width; ++x) {
            const int tile = grid.indexOf({origin.x + x, origin.y + y});
            if (!proved_.isUnknown(tile)) {
                knowledge.settle(knowledge.cellOf({x, y}),
                                 proved_.fact(tile) == Fact::Mine ? Fact::Mine : Fact::Outside);
            }
        }
    }
    for (const int clue : clues) {
        const Point point = grid.pointOf(clue);
        knowledge.open(knowledge.cellOf({point.x - origin.x, point.y - origin.y}),
                       proved_.position().number(clue));
    }
    budget_.spend(crop.tileCount() / 4 + 1);
    deducer_.settleAll(knowledge, budget_,
                       useMineCount ? hardest : std::min(hardest, Logic::Chain));
    return knowledge;
}

std::vector<int> withoutSpareClues(std::vector<int> clues, const Budget& budget,
                                   const std::function<bool(std::span<const int>)>& holds) {
    // Long runs first, so that a few clues among thousands are found in a few dozen tries.
    for (auto run = std::ssize(clues); run > 0 && !budget.isSpent(); run /= 2) {
        for (auto end = std::ssize(clues); end > 0 && !budget.isSpent(); end -= run) {
            std::vector<int> fewer = clues;
            fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(0, end - run),
                        fewer.begin() + end);
            if (holds(fewer)) {
                clues = std::move(fewer);
            }
        }
    }
    return clues;
}

} // namespace surefoot::mines
