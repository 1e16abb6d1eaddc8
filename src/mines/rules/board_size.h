#pragma once

#include "core/grid.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

constexpr int kMaxSide = 1000;

/// On a narrower torus a tile would be its own neighbour, or another's twice.
constexpr int shortestSideOf(GridKind kind) {
    return kind == GridKind::Torus ? 3 : 1;
}

struct BoardSize {
    Grid grid;
    int mines = 0;

    bool operator==(const BoardSize&) const = default;
};

/// Recordings store these by their numbers.
enum class Mode { NoGuess, Classic, Forgiving, Strict };

/// Whether the mode's boards can be cleared by logic alone.
constexpr bool needsNoGuess(Mode mode) {
    return mode == Mode::NoGuess || mode == Mode::Strict;
}

/// What the first dig is promised: a clear 3×3, or only its own tile.
enum class FirstClick { Opening, Safe };

/// Only Classic offers a choice: after a lone number, logic has nothing to go on.
constexpr FirstClick firstClickIn(Mode mode, FirstClick preferred) {
    return mode == Mode::Classic ? preferred : FirstClick::Opening;
}

/// Whether the promise of a first dig at `start` keeps mines off `tile`, on squares.
bool isKeptClear(Point tile, Point start, FirstClick firstClick);
/// The same on any grid.
bool isKeptClear(Grid grid, Point tile, Point start, FirstClick firstClick);

/// The most mines that leave room for the promise of a first dig at `start`.
int mostMines(Grid grid, FirstClick firstClick, Point start);

/// The same for a first dig anywhere.
int mostMines(Grid grid, FirstClick firstClick);

enum class Level { Easy, Medium, Hard, Beginner, Beginner8x8, Intermediate, Expert, Custom, Evil };

/// Empty for Custom. `sideways` lays the tall boards on their side.
std::optional<BoardSize> sizeOf(Level level, bool sideways = false);
/// The levels that a grid has: all on squares, and otherwise three and Custom.
std::vector<Level> levelsOn(GridKind kind);
/// Empty for Custom, and for a level that the grid lacks.
std::optional<BoardSize> sizeOn(GridKind kind, Level level);
/// The level of this size, upright or on its side. Never Evil, which is more than its size.
Level levelOf(BoardSize size);

} // namespace surefoot::mines
