#pragma once

#include "blocks/rules/game.h"

namespace surefoot::blocks {

/// A place where a piece can come to rest.
struct Placement {
    Piece piece;
    /// The fewest presses that bring it there from where it appears. A key that is held to the wall
    /// is one, and drops are free. It moves after a drop only if no other way leads there.
    int presses = 0;
};

bool coverTheSame(const Piece& a, const Piece& b);

/// Each once, also under an overhang, with gravity left out.
std::vector<Placement> placementsOf(const Well& well, Shape shape, bool hasHalfTurn = true);

/// A good place for a piece, and why.
struct Advice {
    Piece piece;
    /// The piece is the one that Hold would bring.
    bool holdsFirst = false;
    int lines = 0;
    /// How many more the well has afterwards. Below 0 if it fills or uncovers some.
    int newHoles = 0;
    /// The stack's top has fewer steps afterwards.
    bool flattens = false;
    /// How many places the piece has, and how many of them make no hole.
    int places = 0;
    int cleanPlaces = 0;
};

/// Of the places that leave the fewest holes, the tidiest. Empty if the piece cannot appear.
std::optional<Advice> advise(const Well& well, Shape shape);
/// For the piece in play, or for the one that Hold would bring if only that makes no hole.
std::optional<Advice> advise(const Game& game);

} // namespace surefoot::blocks
