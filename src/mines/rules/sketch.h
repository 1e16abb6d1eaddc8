#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/position.h"

#include <variant>

namespace surefoot::mines {

/// A board that is being drawn. A position need not be a possible one.
using Sketch = std::variant<Position, Layout>;

/// What is painted on a tile. The values 0 to 8 are those numbers.
enum class Brush { Covered = 9, Flag, Mine, Safe, Start };

constexpr int kLongestSketchSide = 100;

BoardSize sizeOf(const Sketch& sketch);
/// As the board shows it: a layout with all its numbers, and a flag for each mine.
Position shownOf(const Sketch& sketch);

/// A brush of the other kind of sketch does the nearest thing. A layout always keeps a safe tile.
Sketch painted(Sketch sketch, Point tile, Brush brush);
/// The brush that sets a flag or a mine on this tile, or takes it away.
Brush togglingBrush(const Sketch& sketch, Point tile);
/// Keeps what fits, from the top left. The mines are those of a position.
Sketch resized(const Sketch& sketch, BoardSize size);
/// A layout from a position's flags; and a position from what a layout's first dig opens.
Sketch ofOtherKind(const Sketch& sketch);
Sketch cleared(const Sketch& sketch);

} // namespace surefoot::mines
