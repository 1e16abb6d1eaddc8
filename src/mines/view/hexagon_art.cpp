#include "mines/view/hexagon_art.h"

#include "mines/view/board_geometry.h"

#include <QPainter>

namespace surefoot::mines {

void paintHexagon(QPainter& painter, const QRectF& square, Ground ground, int shade,
                  const QColor& blast, const Theme& theme) {
    const double side = square.width();
    const auto fill = [&](const QColor& colour, double share, double drop = 0) {
        // The pen rounds the corners.
        painter.setPen(theme.bevelled
                           ? QPen(Qt::NoPen)
                           : QPen(colour, side * 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(BoardGeometry::hexagonAround(square.translated(0, drop * side),
                                                         share - (theme.bevelled ? 0 : 0.117)));
    };
    const int tone = theme.bevelled ? 100 : 97 + 3 * shade;
    painter.setRenderHint(QPainter::Antialiasing);
    if (ground != Ground::Closed) {
        const QColor colour = ground == Ground::Hit
                                  ? theme.confetti.front()
                                  : (ground == Ground::Blasted ? blast : theme.open.darker(tone));
        fill(ground == Ground::Pressed ? blend(theme.closed, theme.open, 0.5) : colour, 0.96);
    } else if (theme.bevelled) {
        const QPolygonF corners = BoardGeometry::hexagonAround(square, 0.97);
        fill(theme.closed.darker(140), 0.97);
        painter.setBrush(theme.closed.lighter(143));
        painter.drawPolygon(QPolygonF{corners[4], corners[5], corners[0], corners[1]});
        fill(theme.closed.lighter(107), 0.76);
    } else {
        fill(theme.closed.darker(122), 0.96);
        fill(theme.closed.lighter(tone + 5), 0.91, -0.03);
    }
}

QColor bedColourOf(const Theme& theme) {
    // Where the frame is as bright as the tiles, they would melt into it.
    return theme.frame.lightness() > theme.closed.lightness() ? blend(theme.frame, theme.open, 0.62)
                                                              : theme.frame;
}

} // namespace surefoot::mines
