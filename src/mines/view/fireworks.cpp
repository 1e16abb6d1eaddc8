#include "mines/view/fireworks.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace surefoot::mines {
namespace {

constexpr Milliseconds kRocketLife = 1300;
/// Where each rocket bursts, in turn, as shares of the area.
constexpr QPointF kRockets[] = {{0.5, 0.4},   {0.22, 0.3},  {0.78, 0.34}, {0.34, 0.66},
                                {0.68, 0.64}, {0.16, 0.56}, {0.84, 0.52}, {0.5, 0.34}};

double burstRadiusIn(const QRectF& area) {
    return 0.26 * std::sqrt(area.width() * area.height());
}

/// Draws one ring of sparks with their trails. `age` runs from 0 to 1.
void paintSparks(QPainter& painter, QPointF centre, double radius, int count, double age) {
    const auto placeAt = [&](QPointF way, double when) {
        return centre + way * radius * (1 - std::pow(1 - when, 4)) +
               QPointF(0, 0.3 * radius * when * when);
    };
    const double width = radius * 0.045 * std::min(1.0, (1 - age) * 2.5);
    // Amber around a pale core shows on light tiles and on dark ones.
    for (const auto& [colour, share] : {std::pair{QColor(0xc8, 0x74, 0x00), 1.5},
                                        {QColor(0xff, 0xc8, 0x1e), 1.0},
                                        {QColor(0xff, 0xf8, 0xd0), 0.4}}) {
        painter.setPen(QPen(colour, width * share, Qt::SolidLine, Qt::RoundCap));
        for (int spark = 0; spark < count; ++spark) {
            const double angle = centre.x() + 2 * std::numbers::pi * spark / count;
            const QPointF way =
                QPointF(std::cos(angle), std::sin(angle)) * (spark % 2 == 0 ? 1 : 0.82);
            painter.drawLine(placeAt(way, std::max(age * 0.4, age - 0.2)), placeAt(way, age));
        }
    }
}

} // namespace

QRectF Fireworks::bounds() const {
    const double reach = 1.4 * burstRadiusIn(area);
    return area.adjusted(-reach, -reach, reach, reach);
}

void Fireworks::paint(QPainter& painter, Milliseconds now) const {
    if (area.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Milliseconds launch = start;
    for (const QPointF share : kRockets) {
        if (const double age = static_cast<double>(now - launch) / kRocketLife;
            age > 0 && age < 1) {
            const QPointF centre =
                area.topLeft() + QPointF(share.x() * area.width(), share.y() * area.height());
            paintSparks(painter, centre, burstRadiusIn(area), 22, age);
            paintSparks(painter, centre, burstRadiusIn(area) * 0.5, 12, age);
        }
        launch += (kDuration - kRocketLife) / (std::ssize(kRockets) - 1);
    }
    painter.restore();
}

} // namespace surefoot::mines
