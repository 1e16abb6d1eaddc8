#include "mines/coach/redraw.h"

#include "mines/solver/odds.h"

#include <algorithm>
#include <cstdlib>

namespace surefoot::mines {
namespace {

/// Further from the dig than this, mines move only where they must.
constexpr int kFreshReach = 8;

bool isWithin(int reach, Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= reach;
}

/// Takes a layout that was drawn afresh, and far from the dig puts back all of the old one that it
/// can. Only how many mines lie there is taken from the draw. Given that count the old mines lie
/// uniformly too, so the result is as uniform as the draw.
class Redraw {
public:
    Redraw(const Layout& layout, const Knowledge& knowledge, Point dig, std::span<const Cell> drawn)
        : layout_(layout), knowledge_(knowledge), dig_(dig), mines_(knowledge.cellCount()) {
        for (const Cell mine : drawn) {
            mines_[mine] = true;
        }
    }

    void restoreIfItFits(const Part& part) {
        int surplus = 0;
        for (const Cell cell : part.cells) {
            if (!isFar(cell)) {
                return;
            }
            surplus += gainOf(cell);
        }
        const bool fits = std::ranges::all_of(part.clues, [&](const Part::Clue& clue) {
            int gain = 0;
            forEachBit(clue.unknown, [&](int direction) {
                gain += gainOf(knowledge_.neighbour(clue.cell, direction));
            });
            return gain == 0;
        });
        for (std::size_t place = 0; fits && surplus == 0 && place < part.cells.size(); ++place) {
            mines_[part.cells[place]] = hadMine(part.cells[place]);
        }
    }

    void restoreInterior(Random& random) {
        int surplus = 0;
        std::vector<Cell> far;
        for (Cell cell = 0; cell < knowledge_.cellCount(); ++cell) {
            if (knowledge_.fact(cell) == Fact::Unknown && knowledge_.openAround(cell) == 0 &&
                isFar(cell)) {
                surplus += gainOf(cell);
                mines_[cell] = hadMine(cell);
                far.push_back(cell);
            }
        }
        std::erase_if(far, [&](Cell cell) { return mines_[cell] == (surplus > 0); });
        for (int moved = 0; moved < std::abs(surplus); ++moved) {
            std::swap(far[moved], far[moved + random.below(static_cast<int>(far.size()) - moved)]);
            mines_[far[moved]] = surplus > 0;
        }
    }

    std::vector<int> changedTiles() const {
        std::vector<int> changed;
        for (int tile = 0; tile < layout_.grid().tileCount(); ++tile) {
            const Cell cell = knowledge_.cellOf(tile);
            if (layout_.hasMine(tile) != (mines_[cell] || knowledge_.fact(cell) == Fact::Mine)) {
                changed.push_back(tile);
            }
        }
        return changed;
    }

private:
    bool isFar(Cell cell) const { return !isWithin(kFreshReach, knowledge_.pointOf(cell), dig_); }
    bool hadMine(Cell cell) const { return layout_.hasMine(knowledge_.tileOf(cell)); }
    int gainOf(Cell cell) const { return (mines_[cell] ? 1 : 0) - (hadMine(cell) ? 1 : 0); }

    const Layout& layout_;
    const Knowledge& knowledge_;
    Point dig_;
    /// Among the unknown tiles.
    std::vector<bool> mines_;
};

/// Redraws the tiles within `reach` of the dig, and those that touch no number. The other hidden
/// tiles stay as they are, which leaves less to count.
std::vector<int> redrawWithin(int reach, const Layout& layout, const Position& position, Point dig,
                              Fact wanted, Random& random, Budget budget) {
    const Grid grid = layout.grid();
    Knowledge knowledge(position);
    knowledge.settle(knowledge.cellOf(dig), wanted);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const Point point = grid.pointOf(tile);
        const Cell cell = knowledge.cellOf(point);
        if (!isWithin(reach, point, dig) && knowledge.fact(cell) == Fact::Unknown &&
            knowledge.openAround(cell) != 0) {
            knowledge.settle(cell, layout.hasMine(tile) ? Fact::Mine : Fact::Safe);
        }
    }
    Deducer().settleAll(knowledge, budget, Logic::TwoNumbers);
    FrontierCounter frontier;
    if (frontier.take(knowledge, budget) != FrontierCounter::Outcome::Counted) {
        return {};
    }
    Redraw redraw(layout, knowledge, dig, frontier.drawMines(knowledge, random));
    for (const ChartedPart& charted : frontier.parts()) {
        redraw.restoreIfItFits(charted.part);
    }
    redraw.restoreInterior(random);
    return redraw.changedTiles();
}

std::vector<int> redrawAs(Fact wanted, const Layout& layout, const Position& position, Point dig,
                          Random& random, const Budget& budget) {
    for (const int reach : {kMaxSide, 2, 4, 8, 16, 32}) {
        std::vector<int> changed =
            redrawWithin(reach, layout, position, dig, wanted, random, budget);
        if (!changed.empty() || budget.isCancelled()) {
            return changed;
        }
    }
    return {};
}

} // namespace

std::vector<int> redrawToForgive(const Layout& layout, const Position& position, Point dig,
                                 Random& random, const Budget& budget) {
    const Odds odds = Analyzer().analyze(position, budget).value();
    if (odds.hasSafeTile() || odds.tiles[position.grid().indexOf(dig)].fact == Fact::Mine) {
        return {};
    }
    return redrawAs(Fact::Safe, layout, position, dig, random, budget);
}

std::vector<int> redrawToPunish(const Layout& layout, const Position& position,
                                const std::vector<int>& tiles, Random& random,
                                const Budget& budget) {
    const Odds odds = Analyzer().analyze(position, budget).value();
    const auto unproved = std::ranges::find_if(
        tiles, [&](int tile) { return odds.tiles[tile].fact == Fact::Unknown; });
    if (!odds.hasSafeTile() || unproved == tiles.end()) {
        return {};
    }
    return redrawAs(Fact::Mine, layout, position, position.grid().pointOf(*unproved), random,
                    budget);
}

} // namespace surefoot::mines
