#include "mines/coach/pattern.h"

#include <algorithm>

namespace surefoot::mines {

std::string patternOf(const Hint& hint, const Position& position) {
    if (hint.clues.size() != 2 || hint.usesMineCount) {
        return {};
    }
    const Grid grid = position.grid();
    const std::vector<bool> given = givenMinesOf(hint, grid);
    const auto needAt = [&](Point tile) {
        const bool isNumber = grid.contains(tile) && position.isOpen(grid.indexOf(tile));
        return isNumber ? remainderOf(grid.indexOf(tile), position, given).mines : -1;
    };
    Point low = grid.pointOf(hint.clues[0]);
    Point high = grid.pointOf(hint.clues[1]);
    if (needAt(low) > needAt(high)) {
        std::swap(low, high);
    }
    if (squaredDistance(low, high) != 1 || needAt(low) != 1 || needAt(high) > 2) {
        return {};
    }
    if (needAt(high) == 1) {
        return "1-1";
    }

    // The longer patterns stand along a straight wall of unopened tiles.
    const Point step{high.x - low.x, high.y - low.y};
    const auto along = [&](int steps) {
        return Point{low.x + step.x * steps, low.y + step.y * steps};
    };
    const auto offsetOf = [&](int tile) {
        const Point point = grid.pointOf(tile);
        return step.x != 0 ? point.y - low.y : point.x - low.x;
    };
    const auto standsAlongWall = [&](std::initializer_list<int> needs) {
        int steps = 0;
        for (const int need : needs) {
            if (needAt(along(steps)) != need) {
                return false;
            }
            const std::vector<int> tiles =
                remainderOf(grid.indexOf(along(steps++)), position, given).tiles;
            if (!std::all_of(tiles.begin(), tiles.end(),
                             [&](int tile) { return offsetOf(tile) == offsetOf(hint.tile); })) {
                return false;
            }
        }
        return true;
    };
    if (standsAlongWall({1, 2, 1})) {
        return "1-2-1";
    }
    return standsAlongWall({1, 2, 2, 1}) ? "1-2-2-1" : "1-2";
}

} // namespace surefoot::mines
