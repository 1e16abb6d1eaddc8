#pragma once

#include "presentation/theme.h"

#include <QPainter>
#include <QPalette>
#include <QWidget>

namespace surefoot {

/// A rounded plate. Where its fill is hardly apart from what is behind, it gets an outline.
inline void paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                       const QColor& behind, const QColor& ink) {
    const bool blendsIn = std::abs(fill.lightness() - behind.lightness()) < 8;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blendsIn ? QPen(ink, 1) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

/// The sunken plate behind a control on the header.
inline void paintWell(QPainter& painter, const QRectF& area, const QPalette& palette,
                      bool lit = false) {
    const QColor ink = palette.windowText().color();
    paintPlate(painter, area, 10, palette.button().color(), palette.window().color(), ink);
    if (lit) {
        painter.setBrush(withOpacity(ink, 0.1));
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    }
}

/// A quiet plate in a dialog.
inline void paintCard(QPainter& painter, const QRectF& area, const QPalette& palette) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withOpacity(palette.windowText().color(), 0.22));
    painter.setBrush(palette.base());
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

/// For a control that opens a popup, after which it may never hear that the pointer has left.
inline void forgetHover(QWidget& control) {
    control.setAttribute(Qt::WA_UnderMouse, false);
    control.update();
}

inline QFont emphasised(QFont font, double scale) {
    font.setBold(true);
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * scale);
    }
    return font;
}

} // namespace surefoot
