#include "mines/rules/board_size.h"

#include "mines/rules/keys.h"

#include <cstdlib>

namespace surefoot::mines {

bool isKeptClear(Point tile, Point start, FirstClick firstClick) {
    const int reach = firstClick == FirstClick::Opening ? 1 : 0;
    return std::abs(tile.x - start.x) <= reach && std::abs(tile.y - start.y) <= reach;
}

bool isKeptClear(Grid grid, Point tile, Point start, FirstClick firstClick) {
    return tile == start || (firstClick == FirstClick::Opening &&
                             grid.areNeighbours(grid.indexOf(start), grid.indexOf(tile)));
}

int mostMines(Grid grid, FirstClick firstClick, Point start) {
    int most = grid.tileCount() - 1;
    if (firstClick == FirstClick::Opening) {
        grid.forEachNeighbour(grid.indexOf(start), [&](int) { --most; });
    }
    return most;
}

int mostMines(Grid grid, FirstClick firstClick) {
    int most = mostMines(grid, firstClick, grid.centre());
    // On a small board of another grid, the middle need not have most neighbours.
    for (int place = 0; place < 16 && !grid.isSquare(); ++place) {
        most = std::min(most, mostMines(grid, firstClick, grid.clamped({place % 4, place / 4})));
    }
    return most;
}

std::optional<BoardSize> sizeOf(Level level, bool sideways) {
    const auto tall = [sideways](int width, int height, int mines) {
        return BoardSize{sideways ? Grid{height, width} : Grid{width, height}, mines};
    };
    switch (level) {
    case Level::Easy:
        return tall(6, 12, 10);
    case Level::Medium:
        return tall(10, 20, 35);
    case Level::Hard:
        return tall(13, 27, 75);
    case Level::Beginner:
        return BoardSize{{9, 9}, 10};
    case Level::Beginner8x8:
        return BoardSize{{8, 8}, 10};
    case Level::Intermediate:
        return BoardSize{{16, 16}, 40};
    case Level::Expert:
        return BoardSize{{30, 16}, 99};
    case Level::Evil:
        return BoardSize{{30, 20}, 130};
    case Level::Custom:
        break;
    }
    return std::nullopt;
}

std::vector<Level> levelsOn(GridKind kind) {
    std::vector<Level> levels;
    for (const auto& [level, key] : kLevelKeys) {
        if (level == Level::Custom || sizeOn(kind, level)) {
            levels.push_back(level);
        }
    }
    return levels;
}

std::optional<BoardSize> sizeOn(GridKind kind, Level level) {
    std::optional<BoardSize> size = sizeOf(level);
    if (kind == GridKind::Square) {
        return size;
    }
    if (level != Level::Beginner && level != Level::Intermediate && level != Level::Expert) {
        return std::nullopt;
    }
    size->grid.kind = kind;
    // At the density of squares, their first dig would open most of the board.
    if (kind != GridKind::Torus) {
        size->mines = level == Level::Beginner ? 13 : (level == Level::Intermediate ? 50 : 112);
    }
    return size;
}

Level levelOf(BoardSize size) {
    for (const auto& [level, key] : kLevelKeys) {
        if (level != Level::Evil &&
            (sizeOn(size.grid.kind, level) == size || sizeOf(level, true) == size)) {
            return level;
        }
    }
    return Level::Custom;
}

} // namespace surefoot::mines
