#include "blocks/rules/piece.h"

namespace surefoot::blocks {
namespace {

/// A shape's cells in its box, before any turn.
std::array<Point, 4> unturnedCells(Shape shape) {
    switch (shape) {
    case Shape::I:
        return {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}};
    case Shape::J:
        return {{{0, 2}, {0, 1}, {1, 1}, {2, 1}}};
    case Shape::L:
        return {{{2, 2}, {0, 1}, {1, 1}, {2, 1}}};
    case Shape::O:
        return {{{1, 2}, {2, 2}, {1, 1}, {2, 1}}};
    case Shape::S:
        return {{{1, 2}, {2, 2}, {0, 1}, {1, 1}}};
    case Shape::T:
        return {{{1, 2}, {0, 1}, {1, 1}, {2, 1}}};
    case Shape::Z:
        return {{{0, 2}, {1, 2}, {1, 1}, {2, 1}}};
    case Shape::Rubble:
        break;
    }
    return {};
}

} // namespace

std::array<Point, 4> Piece::cells() const {
    // The O sits in the middle of a box of four, where turning leaves it as it is.
    const int last = shape == Shape::I || shape == Shape::O ? 3 : 2;
    std::array<Point, 4> cells = unturnedCells(shape);
    for (Point& cell : cells) {
        for (int quarter = 0; quarter < turn; ++quarter) {
            cell = {cell.y, last - cell.x};
        }
        cell = {corner.x + cell.x, corner.y + cell.y};
    }
    return cells;
}

int Piece::lowestRow() const {
    const std::array<Point, 4> all = cells();
    return std::min({all[0].y, all[1].y, all[2].y, all[3].y});
}

std::array<Point, 5> kicksOf(const Piece& piece, int way) {
    using Table = std::array<std::array<Point, 5>, 4>;
    // For a turn to the right from each state.
    constexpr Table kOfThree{{
        {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
        {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
        {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
        {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    }};
    constexpr Table kOfI{{
        {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    }};
    // A turn to the left undoes a turn to the right, so it negates that one's row.
    std::array<Point, 5> kicks =
        (piece.shape == Shape::I ? kOfI : kOfThree)[way > 0 ? piece.turn : piece.turned(way).turn];
    for (Point& kick : kicks) {
        kick = {kick.x * way, kick.y * way};
    }
    return kicks;
}

} // namespace surefoot::blocks
