#pragma once

#include "core/grid.h"

#include <QPolygonF>
#include <QRect>
#include <QTransform>

namespace surefoot::mines {

/// Maps the board's tiles to where they are shown, and back, in three steps.
///
/// A tile has a *place* in the scene, which differs from it only on a torus that has been scrolled.
/// A scene unit is a column or a row, and the odd rows of hexagons begin half a unit in. The scene
/// is then *shown* turned on its side, or stretched to the hexagons' proportions.
class BoardGeometry {
public:
    explicit BoardGeometry(bool turned = false, Grid grid = {}, Point scroll = {})
        : turned_(turned), grid_(grid), scroll_(scroll) {}

    bool isTurned() const { return turned_; }
    bool isHex() const { return grid_.kind == GridKind::Hex; }
    bool isTorus() const { return grid_.kind == GridKind::Torus; }
    BoardGeometry scrolledBy(Point steps) const {
        return BoardGeometry(turned_, grid_, placeOf(steps));
    }

    Point placeOf(Point tile) const {
        return isTorus() ? grid_.wrapped({tile.x + scroll_.x, tile.y + scroll_.y}) : tile;
    }
    Point tileAt(Point place) const {
        return isTorus() ? grid_.wrapped({place.x - scroll_.x, place.y - scroll_.y}) : place;
    }
    /// All that is drawn. A torus has a faint copy of its far edges all round.
    QRectF sceneArea() const;
    /// For a spot that is measured in the board's tiles, as a replay's pointer is.
    QPointF sceneSpotOf(QPointF spot) const;
    QPointF boardSpotOf(QPointF sceneSpot) const;
    QPointF sceneCentreOf(Point tile) const { return sceneSpotOf({tile.x + 0.5, tile.y + 0.5}); }
    std::optional<Point> tileAtSceneSpot(QPointF spot) const;

    Grid shownGridOf(Grid grid) const { return turned_ ? Grid{grid.height, grid.width} : grid; }
    /// The column and row on the screen.
    Point shownPlaceOf(Point tile) const { return turned_ ? Point{tile.y, tile.x} : placeOf(tile); }
    Point tileShownAt(Point place) const {
        return turned_ ? Point{place.y, place.x} : tileAt(place);
    }

    /// Takes spots and areas of the scene to where they are shown, in sides of a figure's square.
    QTransform toShown() const;
    QTransform toBoard() const { return toShown().inverted(); }
    QSizeF shownSize() const { return toShown().mapRect(sceneArea()).size(); }

    /// The pixels of these places, counted from the board's corner. Of one hexagon, it is the
    /// square that holds its figure.
    QRect pixelsOf(const QRect& places, int side) const;
    /// The corners of a hexagon around that square, grown by `share`.
    static QPolygonF hexagonAround(const QRectF& square, double share = 1);

private:
    bool turned_;
    Grid grid_;
    Point scroll_;
};

} // namespace surefoot::mines
