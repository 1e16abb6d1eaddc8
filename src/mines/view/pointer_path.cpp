#include "mines/view/pointer_path.h"

#include "presentation/theme.h"

#include <QPainter>

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr Milliseconds kTailLength = 1200;
constexpr Milliseconds kTailStep = 20;
constexpr Milliseconds kClickLife = 350;
constexpr double kWidestRing = 0.75;
constexpr QColor kPointerInk(0x22, 0x22, 0x2a);

} // namespace

PointerPath pointerPathAt(const MinesModel& model, Milliseconds time) {
    PointerPath path;
    for (Milliseconds past = kTailLength; past >= 0; past -= kTailStep) {
        if (const std::optional<Point> place = pointerAt(model.trail(), time - past)) {
            path.tail << QPointF(place->x, place->y) / kPointerUnits;
        }
    }
    const std::vector<Move>& clicks = model.clicks();
    auto click = std::partition_point(clicks.begin(), clicks.end(),
                                      [time](const Move& each) { return each.time < time; });
    while (click != clicks.begin() && time - (--click)->time < kClickLife &&
           path.clicks.size() < 8) {
        path.clicks.append({QPointF(click->tile.x + 0.5, click->tile.y + 0.5),
                            static_cast<double>(time - click->time) / kClickLife,
                            click->action != Action::Dig && click->action != Action::Chord});
    }
    return path;
}

QRectF PointerPath::bounds(double tileSize) const {
    QPolygonF points = tail;
    for (const Click& click : clicks) {
        points << click.centre;
    }
    const double reach = kWidestRing + 26 / tileSize;
    return points.isEmpty() ? QRectF()
                            : points.boundingRect().adjusted(-reach, -reach, reach, reach);
}

void PointerPath::paint(QPainter& painter, double tileSize, const BoardGeometry& geometry) const {
    const auto shown = [&](QPointF spot) {
        return geometry.toShown().map(geometry.sceneSpotOf(spot));
    };
    const double pixel = 1 / tileSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // Draws a dark line under a light one, which shows on every theme.
    for (const auto& [colour, width] : {std::pair{kPointerInk, 5.0}, {QColor(Qt::white), 2.5}}) {
        for (qsizetype place = 1; place < tail.size(); ++place) {
            const double youth = static_cast<double>(place) / static_cast<double>(tail.size());
            painter.setPen(QPen(withOpacity(colour, youth * (width > 3 ? 0.55 : 1)), width * pixel,
                                Qt::SolidLine, Qt::FlatCap));
            // A long leap on a torus went round the back.
            if (const QLineF line(shown(tail[place - 1]), shown(tail[place]));
                !line.isNull() && (!geometry.isTorus() || line.length() < 2.5)) {
                painter.drawLine(line);
            }
        }
        for (const Click& click : clicks) {
            const double radius = kWidestRing * (0.35 + 0.65 * click.age);
            painter.setPen(QPen(withOpacity(colour, 1 - click.age), width * pixel));
            const QRectF area(shown(click.centre) - QPointF(radius, radius), QSizeF(2, 2) * radius);
            click.marks ? painter.drawRect(area) : painter.drawEllipse(area);
        }
    }
    if (!tail.isEmpty()) {
        static const QPointF kArrow[] = {{0, 0},       {0, 18},   {4.4, 14.2}, {7.4, 21},
                                         {10.4, 19.7}, {7.5, 13}, {13, 13}};
        painter.translate(shown(tail.last()));
        painter.scale(pixel, pixel);
        painter.setPen(QPen(kPointerInk, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::white);
        painter.drawPolygon(kArrow, std::size(kArrow));
    }
    painter.restore();
}

} // namespace surefoot::mines
