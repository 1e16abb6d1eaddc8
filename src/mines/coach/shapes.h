#pragma once

#include "mines/coach/idea.h"
#include "mines/solver/ring.h"

#include <span>
#include <vector>

namespace surefoot::mines {

/// A pattern as the catalogue draws it, in one of its turns and mirrors. Any tile around its
/// numbers that it does not list is open, a known mine, or off the board.
struct Shape {
    struct Number {
        Point place;
        /// Once the known mines are subtracted.
        int need = 0;
        /// Its unopened tiles in the catalogue, and the tiles that may be open or not.
        Ring unopened = 0;
        Ring spare = 0;
    };

    enum class Mark { Undecided, Safe, Mine };

    struct Tile {
        Point place;
        Mark mark = Mark::Undecided;
        /// The pattern keeps its name without this tile.
        bool isSpare = false;
        /// The catalogue leaves it out.
        bool isExtra = false;
    };

    Pattern pattern = Pattern::OneOne;
    /// In the order in which the name reads.
    std::vector<Number> numbers;
    std::vector<Tile> tiles;
};

/// Every turn and mirror of every shape, those with more numbers first. A reduction has the shape
/// of its plain pattern, and the patterns of one number or of any number have none.
const std::vector<Shape>& shapes();
/// The eight of one pattern, or none.
std::span<const Shape> turnsOf(Pattern pattern);

/// A place in one of the eight turns and mirrors, which are numbered from 0 for none. From 4 on,
/// rows become columns.
constexpr Point turned(Point place, int turn) {
    const Point mirrored{(turn & 1) != 0 ? -place.x : place.x,
                         (turn & 2) != 0 ? -place.y : place.y};
    return (turn & 4) != 0 ? Point{mirrored.y, mirrored.x} : mirrored;
}

/// The pattern that a reduction is a case of; any other is its own.
Pattern plainPatternOf(Pattern pattern);
/// The other way. Only three patterns have a name for their reduction.
Pattern reducedPatternOf(Pattern pattern);

} // namespace surefoot::mines
