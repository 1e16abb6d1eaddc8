#pragma once

#include "blocks/rules/piece.h"

#include <optional>
#include <vector>

namespace surefoot::blocks {

constexpr int kWellWidth = 10;
constexpr int kWellHeight = 20;

using Row = std::array<std::optional<Shape>, kWellWidth>;

struct ClearedRow {
    int y = 0;
    Row blocks;

    bool operator==(const ClearedRow&) const = default;
};

/// A piece after a turn, and the place of the offset that the turn used.
struct Turn {
    Piece piece;
    int kick = 0;
};

/// Where a piece appears.
Piece entering(Shape shape);

/// The blocks that have come to rest, with hidden rows above the well.
class Well {
public:
    static constexpr int kRows = 2 * kWellHeight;

    bool operator==(const Well&) const = default;

    const Row& row(int y) const { return rows_[y]; }
    void put(Point cell, Shape shape) { rows_[cell.y][cell.x] = shape; }
    /// Walls and floor count as filled.
    bool isFilled(Point cell) const;
    bool fits(const Piece& piece) const;
    /// Where the piece would land.
    Piece dropped(Piece piece) const;
    /// `way` is 1 for right and -1 for left. Empty if no offset fits.
    std::optional<Turn> turned(const Piece& piece, int way) const;
    /// The way in which two quarter turns fit, to the right if both do, or else 0.
    int wayOfHalfTurn(const Piece& piece) const;
    /// The empty cells that have a block somewhere above them.
    int holes() const;
    bool isEmpty() const { return *this == Well(); }

    /// Locks the piece, takes out the full rows, and lets the rest fall.
    std::vector<ClearedRow> lock(const Piece& piece);

private:
    std::array<Row, kRows> rows_{};
};

} // namespace surefoot::blocks
