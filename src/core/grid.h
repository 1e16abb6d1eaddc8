#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace surefoot {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

constexpr int squaredDistance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Which tiles are neighbours. Recordings and codes store these by their numbers.
enum class GridKind {
    Square,
    /// Six, with the odd rows half a tile to the right.
    Hex,
    /// Eight, with opposite edges joined. Its sides are at least 3.
    Torus,
    /// The eight that are a knight's move away.
    Knight,
};

/// The shape of a board. Tiles are numbered row by row from the top left.
struct Grid {
    int width = 0;
    int height = 0;
    GridKind kind = GridKind::Square;

    bool operator==(const Grid&) const = default;

    bool isSquare() const { return kind == GridKind::Square; }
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

    /// The same tile of a torus, however far round.
    Point wrapped(Point tile) const {
        return {(tile.x % width + width) % width, (tile.y % height + height) % height};
    }

    /// The neighbour in one of eight directions, if there is one. Direction 7 - N leads back.
    std::optional<Point> neighbourOf(Point tile, int direction) const {
        constexpr std::array<Point, 8> kAround{
            {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
        constexpr std::array<Point, 8> kLeaps{
            {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}};
        const Point step = (kind == GridKind::Knight ? kLeaps : kAround)[direction];
        Point other{tile.x + step.x, tile.y + step.y};
        if (kind == GridKind::Hex) {
            other.x += (other.y >> 1) - (tile.y >> 1);
        }
        if (kind == GridKind::Torus) {
            return wrapped(other);
        }
        const bool exists = kind != GridKind::Hex || (direction != 0 && direction != 7);
        return exists && contains(other) ? std::optional(other) : std::nullopt;
    }

    /// How many rows or columns away a neighbour can be, short of going round a torus.
    int reach() const { return kind == GridKind::Knight ? 2 : 1; }

    bool areNeighbours(int a, int b) const {
        if (isSquare()) {
            return a != b && squaredDistance(pointOf(a), pointOf(b)) <= 2;
        }
        bool found = false;
        forEachNeighbour(a, [&](int other) { found = found || other == b; });
        return found;
    }

    /// Calls `visit` with the index of each of the up to eight neighbours of `index`, in order.
    template <typename Visit>
    void forEachNeighbour(int index, Visit&& visit) const {
        const Point tile = pointOf(index);
        if (!isSquare()) [[unlikely]] {
            for (const int neighbour : otherNeighboursOf(index)) {
                if (neighbour < tileCount()) {
                    visit(neighbour);
                }
            }
            return;
        }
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

    /// `auto [width, height] = grid` gives the two sides.
    template <std::size_t Place>
    int& get() & {
        return Place == 0 ? width : height;
    }
    template <std::size_t Place>
    const int& get() const& {
        return Place == 0 ? width : height;
    }
    template <std::size_t Place>
    int get() && {
        return Place == 0 ? width : height;
    }

private:
    /// With tileCount() for each that is missing.
    std::array<int, 8> otherNeighboursOf(int index) const;
};

} // namespace surefoot

// Not as `struct std::…`, which lupdate cannot read.
namespace std {
template <>
struct tuple_size<surefoot::Grid> : integral_constant<size_t, 2> {};
template <size_t Place>
struct tuple_element<Place, surefoot::Grid> {
    using type = int;
};
} // namespace std
