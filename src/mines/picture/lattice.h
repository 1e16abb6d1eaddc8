#pragma once

#include "core/grid.h"
#include "mines/picture/edges.h"

namespace surefoot::mines {

/// The lines between tiles, in pixels.
struct Lattice {
    std::vector<float> columns;
    std::vector<float> rows;

    Grid grid() const {
        return {static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1};
    }
    Square squareOf(Point tile) const {
        return {columns[tile.x], rows[tile.y], columns[tile.x + 1] - columns[tile.x],
                rows[tile.y + 1] - rows[tile.y]};
    }
    /// The lines around these tiles.
    Lattice part(Point first, Point last) const;
};

/// A lattice over the whole picture for each of the few spacings at which its edges repeat most.
std::vector<Lattice> likelyLattices(const Edges& acrossX, const Edges& acrossY);
/// Another, fitted only to the edges well inside a board that was found, so that its frame and
/// the window have no say.
Lattice latticeWithin(const Lattice& board, const Edges& acrossX, const Edges& acrossY);

} // namespace surefoot::mines
