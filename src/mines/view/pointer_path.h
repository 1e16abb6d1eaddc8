#pragma once

#include "mines/model/mines_model.h"
#include "mines/view/board_geometry.h"

#include <QPolygonF>

class QPainter;

namespace surefoot::mines {

/// The pointer of a replay at one moment, in scene units.
struct PointerPath {
    struct Click {
        QPointF centre;
        /// From 0 when it is made to 1 when it has faded.
        double age = 0;
        bool marks = false;
    };

    /// Where it has just been, ending where it is. Empty for no pointer.
    QPolygonF tail;
    QList<Click> clicks;

    /// All that paint() may touch, with tiles of this many logical pixels.
    QRectF bounds(double tileSize) const;
    /// Draws it upright and at one size for any zoom, with a painter that counts in tiles as shown.
    void paint(QPainter& painter, double tileSize, const BoardGeometry& geometry) const;
};

PointerPath pointerPathAt(const MinesModel& model, Milliseconds time);

} // namespace surefoot::mines
