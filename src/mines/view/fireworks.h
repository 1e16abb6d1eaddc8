#pragma once

#include "core/stopwatch.h"

#include <QRectF>

class QPainter;

namespace surefoot::mines {

/// Golden fireworks over an area. Each frame follows from the time alone.
struct Fireworks {
    static constexpr Milliseconds kDuration = 3000;

    /// What they burst over, in tiles as shown. Empty for no fireworks.
    QRectF area;
    Milliseconds start = 0;

    /// All that paint() may touch.
    QRectF bounds() const;
    /// Draws the frame for `now`, with a painter that counts in tiles.
    void paint(QPainter& painter, Milliseconds now) const;
};

} // namespace surefoot::mines
