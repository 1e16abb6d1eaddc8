#include "mines/rules/board_size.h"

#include "mines/rules/keys.h"

#include <cstdlib>

namespace surefoot::mines {

bool isKeptClear(Point tile, Point start, FirstClick firstClick) {
    const int reach = firstClick == FirstClick::Opening ? 1 : 0;
    return std::abs(tile.x - start.x) <= reach && std::abs(tile.y - start.y) <= reach;
}

int mostMines(Grid grid, FirstClick firstClick, Point start) {
    int most = grid.tileCount() - 1;
    if (firstClick == FirstClick::Opening) {
        grid.forEachNeighbour(grid.indexOf(start), [&](int) { --most; });
    }
    return most;
}

int mostMines(Grid grid, FirstClick firstClick) {
    return mostMines(grid, firstClick, grid.centre());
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

Level levelOf(BoardSize size) {
    for (const auto& [level, key] : kLevelKeys) {
        if (level != Level::Evil && (sizeOf(level, false) == size || sizeOf(level, true) == size)) {
            return level;
        }
    }
    return Level::Custom;
}

} // namespace surefoot::mines
