#include "widgets/badge.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace surefoot {
namespace {

QColor enamelOf(const QString& glyph) {
    constexpr std::array<QRgb, 6> kEnamels{0x1f6fd0, 0x1e8449, 0xc0392b,
                                           0x7d3cc8, 0x0e7f8a, 0xc2367f};
    uint sum = 0;
    for (const QChar letter : glyph) {
        sum = sum * 7 + letter.unicode();
    }
    return kEnamels[sum % kEnamels.size()];
}

QPolygonF rosette(double radius) {
    constexpr int kPoints = 112;
    QPolygonF edge;
    for (int point = 0; point < kPoints; ++point) {
        const double angle = 2 * std::numbers::pi * point / kPoints;
        edge << QPointF(std::sin(angle), std::cos(angle)) * radius *
                    (0.95 + 0.05 * std::cos(14 * angle));
    }
    return edge;
}

} // namespace

void paintBadge(QPainter& painter, const QRectF& square, const QString& glyph, bool earned,
                double share, const QColor& faint) {
    const double radius = square.width() * 0.41;
    const QPointF centre(square.center().x(), square.top() + radius);
    const QColor enamel = enamelOf(glyph);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(Qt::NoPen);
    QPainterPath medal;
    medal.addPolygon(rosette(radius));
    for (const double side : {-1.0, 1.0}) {
        QPolygonF corners{{0.05, 0.6}, {0.55, 0.4}, {0.95, 1.22}, {0.58, 1.16}, {0.4, 1.44}};
        QPainterPath ribbon;
        ribbon.addPolygon(QTransform::fromScale(side * radius, radius).map(corners));
        painter.fillPath(ribbon - medal,
                         earned ? enamel.darker(side < 0 ? 100 : 120) : withOpacity(faint, 0.14));
    }
    QLinearGradient gold(-radius, -radius, radius, radius);
    gold.setColorAt(0, kGold.lighter(130));
    gold.setColorAt(1, kGold.darker(125));
    painter.fillPath(medal, earned ? QBrush(gold) : QBrush(withOpacity(faint, 0.14)));
    const QRectF disc(QPointF(-0.72, -0.72) * radius, QSizeF(1.44, 1.44) * radius);
    if (earned) {
        painter.setPen(QPen(kGold.darker(160), radius / 14));
        painter.setBrush(enamel);
        painter.drawEllipse(disc);
    } else if (share > 0) {
        painter.setPen(QPen(currentTheme().win, radius / 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(disc, 90 * 16, qRound(-share * 360 * 16));
    }
    painter.restore();
    paintIcon(painter, glyph, centre, qRound(radius * 0.92), earned ? QColor(Qt::white) : faint);
}

} // namespace surefoot
