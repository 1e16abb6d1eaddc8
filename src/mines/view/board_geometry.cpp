#include "mines/view/board_geometry.h"

#include <QLineF>
#include <QtMath>

namespace surefoot::mines {
namespace {

/// From one hexagon to the next, and from one row to the next.
constexpr double kHexAcross = 1.2;
constexpr double kHexDown = 1.04;
constexpr double kTorusRim = 0.8;

/// How far in the row at this height begins. It slides between the rows, so that a path is
/// unbroken.
double hexIndentAt(double y) {
    return std::abs(std::remainder(y - 0.5, 2)) / 2;
}

QPointF wrappedSpot(QPointF spot, Grid grid) {
    return spot - QPointF(std::floor(spot.x() / grid.width) * grid.width,
                          std::floor(spot.y() / grid.height) * grid.height);
}

} // namespace

QRectF BoardGeometry::sceneArea() const {
    const QRectF places(0, 0, grid_.width, grid_.height);
    if (isHex()) {
        return places.adjusted(0, -1.0 / 6, grid_.height > 1 ? 0.5 : 0, 1.0 / 6);
    }
    return isTorus() ? places + (QMarginsF() + kTorusRim) : places;
}

QPointF BoardGeometry::sceneSpotOf(QPointF spot) const {
    if (isTorus()) {
        return wrappedSpot(spot + QPointF(scroll_.x, scroll_.y), grid_);
    }
    return isHex() ? spot + QPointF(hexIndentAt(spot.y()), 0) : spot;
}

QPointF BoardGeometry::boardSpotOf(QPointF sceneSpot) const {
    if (isTorus()) {
        return wrappedSpot(sceneSpot - QPointF(scroll_.x, scroll_.y), grid_);
    }
    return isHex() ? sceneSpot - QPointF(hexIndentAt(sceneSpot.y()), 0) : sceneSpot;
}

std::optional<Point> BoardGeometry::tileAtSceneSpot(QPointF spot) const {
    Point place{qFloor(spot.x()), qFloor(spot.y())};
    if (isTorus()) {
        return sceneArea().contains(spot) ? std::optional(tileAt(place)) : std::nullopt;
    }
    if (isHex()) {
        const auto nearestIn = [&](int row) {
            return Point{qFloor(spot.x() - (row & 1) * 0.5), row};
        };
        const int upper = qFloor(spot.y() - 0.5);
        place = std::ranges::min(nearestIn(upper), nearestIn(upper + 1), {}, [&](Point each) {
            return toShown().map(QLineF(spot, sceneCentreOf(each))).length();
        });
    }
    return grid_.contains(place) ? std::optional(place) : std::nullopt;
}

QTransform BoardGeometry::toShown() const {
    if (isHex()) {
        return QTransform::fromScale(kHexAcross, kHexDown);
    }
    return turned_ ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
}

QRect BoardGeometry::pixelsOf(const QRect& places, int side) const {
    if (isHex() && places.size() == QSize(1, 1)) {
        const QPointF corner =
            toShown().map(sceneCentreOf({places.x(), places.y()})) - QPointF(0.5, 0.5);
        return {(corner * side).toPoint(), QSize(side, side)};
    }
    if (isHex()) {
        return (toShown() * QTransform::fromScale(side, side))
            .mapRect(QRectF(places).adjusted(0, -0.2, 0.5, 0.2))
            .toAlignedRect();
    }
    const QRect shown =
        turned_ ? QRect(places.topLeft().transposed(), places.size().transposed()) : places;
    return {shown.topLeft() * side, shown.size() * side};
}

QPolygonF BoardGeometry::hexagonAround(const QRectF& square, double share) {
    const double across = square.width() * share * kHexAcross / 2;
    const double third = square.width() * share * kHexDown / 3;
    return QPolygonF{{0, -2 * third}, {across, -third}, {across, third},
                     {0, 2 * third},  {-across, third}, {-across, -third}}
        .translated(square.center());
}

} // namespace surefoot::mines
