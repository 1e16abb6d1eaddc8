#pragma once

#include "core/grid.h"

#include <array>
#include <cstdint>

namespace surefoot::blocks {

/// Rubble is what Dig starts with, and never a piece.
enum class Shape : std::uint8_t { I, J, L, O, S, T, Z, Rubble };
constexpr int kShapeCount = 7;
/// Every shape, in the order in which a bag is filled. A seed's pieces depend on that order.
constexpr std::array<Shape, kShapeCount> kAllShapes{Shape::I, Shape::J, Shape::L, Shape::O,
                                                    Shape::S, Shape::T, Shape::Z};

/// In the well, x runs right and y runs up from the floor.
struct Piece {
    Shape shape = Shape::I;
    /// Quarter turns to the right from the way that it appears.
    int turn = 0;
    /// The bottom left corner of the box that it turns in.
    Point corner;

    bool operator==(const Piece&) const = default;

    std::array<Point, 4> cells() const;
    int lowestRow() const;
    Piece moved(Point by) const { return {shape, turn, {corner.x + by.x, corner.y + by.y}}; }
    /// `way` is 1 for right and -1 for left.
    Piece turned(int way) const { return {shape, (turn + way + 4) % 4, corner}; }
};

/// The offsets that a turn tries, in order.
std::array<Point, 5> kicksOf(const Piece& piece, int way);

} // namespace surefoot::blocks
