#include "mines/coach/forgiving.h"

#include "mines/solver/odds.h"

#include <cstdlib>

namespace surefoot::mines {
namespace {

/// Redraws the tiles within `reach` of the dig, and those that touch no number. The other hidden
/// tiles stay as they are, which leaves less to count.
std::vector<int> redrawWithin(int reach, const Layout& layout, const Position& position, Point dig,
                              Random& random, Budget budget) {
    const Grid grid = layout.grid();
    Knowledge knowledge(position);
    knowledge.settle(knowledge.cellOf(dig), Fact::Safe);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const Point point = grid.pointOf(tile);
        const Cell cell = knowledge.cellOf(point);
        if (std::max(std::abs(point.x - dig.x), std::abs(point.y - dig.y)) > reach &&
            knowledge.fact(cell) == Fact::Unknown && knowledge.openAround(cell) != 0) {
            knowledge.settle(cell, layout.hasMine(tile) ? Fact::Mine : Fact::Safe);
        }
    }
    Deducer().settleAll(knowledge, budget, Logic::TwoNumbers);
    Survey survey;
    if (survey.take(knowledge, budget) != Survey::Outcome::Counted) {
        return {};
    }
    for (const Cell mine : survey.drawMines(knowledge, random)) {
        knowledge.settle(mine, Fact::Mine);
    }
    std::vector<int> changed;
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (layout.hasMine(tile) != (knowledge.fact(knowledge.cellOf(tile)) == Fact::Mine)) {
            changed.push_back(tile);
        }
    }
    return changed;
}

} // namespace

std::vector<int> redrawToForgive(const Layout& layout, const Position& position, Point dig,
                                 Random& random, const Budget& budget) {
    const Odds odds = Analyzer().analyze(position, budget).value();
    if (odds.hasSafeTile() || odds.tiles[position.grid().indexOf(dig)].fact == Fact::Mine) {
        return {};
    }
    for (const int reach : {kMaxSide, 2, 4, 8, 16, 32}) {
        std::vector<int> changed = redrawWithin(reach, layout, position, dig, random, budget);
        if (!changed.empty() || budget.isCancelled()) {
            return changed;
        }
    }
    return {};
}

} // namespace surefoot::mines
