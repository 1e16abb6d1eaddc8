#pragma once

#include <algorithm>

namespace surefoot {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

constexpr int squaredDistance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The shape of a board. Tiles are numbered row by row from the top left.
struct Grid {
    int width = 0;
    int height = 0;

    bool operator==(const Grid&) const = default;

    int tileCount() const { return width * height; }
    int indexOf(Point tile) const { return tile.y * width + tile.x; }
    Point pointOf(int index) const { return {index % width, index / width}; }
    Point centre() const { return {width / 2, height / 2}; }

    bool contains(Point tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }

    Point clamped(Point tile) const {
        return {std::clamp(tile.x, 0, width - 1), std::clamp(tile.y, 0, height - 1)};
    }

    bool areNeighbours(int a, int b) const {
        return a != b && squaredDistance(pointOf(a), pointOf(b)) <= 2;
    }

    /// Calls `visit` with the index of each of the up to eight tiles around `index`.
    template <typename Visit>
    void forEachNeighbour(int index, Visit&& visit) const {
        const Point tile = pointOf(index);
        const Point first = clamped({tile.x - 1, tile.y - 1});
        const Point last = clamped({tile.x + 1, tile.y + 1});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (const int neighbour = y * width + x; neighbour != index) {
                    visit(neighbour);
                }
            }
        }
    }
};

} // namespace surefoot
