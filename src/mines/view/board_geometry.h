#pragma once

#include "core/grid.h"

#include <QRect>
#include <QTransform>

namespace surefoot::mines {

/// Maps the board's tiles to the places where they are shown, and back. A turned board lies on its
/// side: its columns are shown as rows.
class BoardGeometry {
public:
    explicit BoardGeometry(bool turned = false) : turned_(turned) {}

    bool isTurned() const { return turned_; }

    Grid shownGridOf(Grid grid) const { return turned_ ? Grid{grid.height, grid.width} : grid; }
    /// The column and row on the screen.
    Point shownPlaceOf(Point tile) const { return turned_ ? Point{tile.y, tile.x} : tile; }
    Point tileShownAt(Point place) const { return shownPlaceOf(place); }

    /// Takes spots and areas of the board to where they are shown, both measured in tiles.
    QTransform toShown() const { return turned_ ? QTransform(0, 1, 1, 0, 0, 0) : QTransform(); }
    QTransform toBoard() const { return toShown(); }

    /// The pixels that these tiles are shown on, counted from the board's corner.
    QRect pixelsOf(const QRect& tiles, int side) const {
        const Point corner = shownPlaceOf({tiles.x(), tiles.y()});
        const Grid size = shownGridOf({tiles.width(), tiles.height()});
        return {corner.x * side, corner.y * side, size.width * side, size.height * side};
    }

private:
    bool turned_;
};

} // namespace surefoot::mines
