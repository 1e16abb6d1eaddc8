#include "mines/view/board_frame.h"

#include <QPainter>

namespace surefoot::mines {
namespace {

void paintSunkenBevel(QPainter& painter, const QRectF& inner, int width, const Theme& theme) {
    const QRectF outer = inner.adjusted(-width, -width, width, width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawPolygon(QPolygonF{outer.bottomLeft(), outer.topLeft(), outer.topRight(),
                                  inner.topRight(), inner.topLeft(), inner.bottomLeft()});
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{outer.bottomLeft(), outer.bottomRight(), outer.topRight(),
                                  inner.topRight(), inner.bottomRight(), inner.bottomLeft()});
}

void paintRoundedRim(QPainter& painter, const QRectF& board, double width, const Theme& theme) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 36), width * 2));
    painter.drawRoundedRect(board.adjusted(-width / 2, 0, width / 2, width), width, width);
    painter.setPen(QPen(theme.frame, width * 2));
    painter.drawRoundedRect(board, width / 2, width / 2);
}

} // namespace

void paintBoardFrame(QPainter& painter, const QRectF& board, int width, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    theme.bevelled ? paintSunkenBevel(painter, board, width, theme)
                   : paintRoundedRim(painter, board, width, theme);
}

} // namespace surefoot::mines
