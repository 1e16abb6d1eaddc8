#pragma once

#include "mines/view/annotations.h"
#include "mines/view/tile_sprites.h"

class QPainter;

namespace surefoot::mines {

/// Draws a group of a proof in its letter's colour, as far as it lies within some tiles.
class GroupPainter {
public:
    GroupPainter(const Annotations::Group& group, Grid grid, const TileSprites& sprites)
        : group_(group), grid_(grid), sprites_(sprites) {}

    void paintTiles(QPainter& painter, const QRect& tiles) const;
    /// Its letter and its count of mines: over an outline, or under filled tiles.
    void paintTag(QPainter& painter) const;

private:
    bool holds(Point tile) const;
    QColor colour() const;
    QPointF centreOf(Point tile) const { return QRectF(sprites_.squareOf(tile)).center(); }
    void addOwnOutline(Point tile, double inset, QList<QLineF>& edges) const;
    void addOuterEdges(Point tile, QList<QLineF>& edges) const;

    const Annotations::Group& group_;
    Grid grid_;
    const TileSprites& sprites_;
};

} // namespace surefoot::mines
