#include "mines/puzzle/puzzle.h"

namespace surefoot::mines {

TileSet Puzzle::mines() const {
    TileSet mines;
    for (int tile = 0; tile < grid().tileCount(); ++tile) {
        if (layout.hasMine(tile)) {
            mines.insert(tile);
        }
    }
    return mines;
}

Total Puzzle::line(Total::Kind kind, int place) const {
    Total total{kind};
    for (const int tile : tiles.list()) {
        if (const Point at = grid().pointOf(tile);
            (kind == Total::Kind::Row ? at.y : at.x) == place) {
            total.tiles.insert(tile);
        }
    }
    return total;
}

void Clues::settle(const TileSet& tiles, bool areMines) {
    const auto reduce = [&](Clue& clue) {
        clue.mines -= areMines ? (clue.tiles & tiles).size() : 0;
        clue.tiles = clue.tiles - tiles;
    };
    std::ranges::for_each(list, reduce);
    reduce(count);
    std::erase_if(list, [](const Clue& clue) { return clue.tiles.isEmpty() && clue.mines == 0; });
}

PuzzleState::PuzzleState(const Puzzle& puzzle) : puzzle_(&puzzle) {
    const TileSet mines = puzzle.mines();
    clues_.count = {Clue::kCount, puzzle.tiles, mines.size()};
    int id = Clue::kFirstTotal;
    for (const Total& total : puzzle.totals) {
        clues_.list.push_back({id++, total.tiles, (total.tiles & mines).size()});
    }
    open(puzzle.given);
}

std::vector<int> PuzzleState::open(const TileSet& tiles) {
    const Grid grid = puzzle_->grid();
    TileSet reached = tiles - opened_;
    std::vector<int> order = reached.list();
    for (std::size_t next = 0; next < order.size(); ++next) {
        const int tile = order[next];
        if (puzzle_->mute.contains(tile)) {
            continue;
        }
        Clue clue{tile, {}, puzzle_->layout.number(tile)};
        grid.forEachNeighbour(tile, [&](int other) {
            clue.mines -= flagged_.contains(other) ? 1 : 0;
            if (clues_.count.tiles.contains(other) && !reached.contains(other)) {
                clue.tiles.insert(other);
                if (puzzle_->layout.isZero(tile)) {
                    reached.insert(other);
                    order.push_back(other);
                }
            }
        });
        clues_.list.push_back(clue);
    }
    opened_ = opened_ | reached;
    clues_.settle(reached, false);
    return order;
}

void PuzzleState::flag(const TileSet& tiles) {
    flagged_ = flagged_ | tiles;
    clues_.settle(tiles, true);
}

} // namespace surefoot::mines
