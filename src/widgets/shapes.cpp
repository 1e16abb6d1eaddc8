#include "widgets/shapes.h"

#include "widgets/palettes.h"

#include <qdrawutil.h>

namespace surefoot {
namespace {

void paintBevel(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                bool sunken) {
    QPalette edges;
    edges.setColor(QPalette::Light, Qt::white);
    edges.setColor(QPalette::Dark, currentTheme().frame);
    const QBrush brush(fill);
    qDrawShadePanel(&painter, area.toRect(), edges, sunken, std::clamp(qRound(radius / 5), 2, 4),
                    &brush);
}

void paintRounded(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                  const QColor& behind, const QColor& ink) {
    const bool blendsIn = std::abs(fill.lightness() - behind.lightness()) < 4;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blendsIn ? QPen(ink, 1) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace

double textSizeOf(const QWidget& widget) {
    const QFont& font = widget.font();
    return font.pointSizeF() > 0 ? font.pointSizeF() * widget.logicalDpiY() / 72 : font.pixelSize();
}

int scaled(const QWidget& widget, double length) {
    return qRound(length * textSizeOf(widget) / kUsualTextSize);
}

QFont emphasised(QFont font, double scale) {
    font.setBold(true);
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * scale);
    }
    return font;
}

void paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                const QColor& behind, const QColor& ink) {
    currentTheme().bevelled ? paintBevel(painter, area, radius, fill, false)
                            : paintRounded(painter, area, radius, fill, behind, ink);
}

void paintWell(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
               const QColor& behind, const QColor& ink) {
    currentTheme().bevelled ? paintBevel(painter, area, radius, fill, true)
                            : paintRounded(painter, area, radius, fill, behind, ink);
}

void paintControl(QPainter& painter, const QWidget& widget, const QRectF& area, bool lit) {
    const Theme& theme = currentTheme();
    paintPlate(painter, area, scaled(widget, 11),
               blend(theme.header, theme.headerText, lit ? 0.1 : 0), theme.backdrop,
               theme.headerText);
}

void paintCard(QPainter& painter, const QRectF& area, const QPalette& palette) {
    const double radius = currentTheme().bevelled ? 2 : 10;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withOpacity(palette.windowText().color(), 0.22));
    painter.setBrush(palette.base());
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintQuietPlate(QPainter& painter, const QWidget& widget, const QRectF& area) {
    const Theme& theme = currentTheme();
    paintWell(painter, area, scaled(widget, 14), quietColour(theme), theme.backdrop,
              theme.backdropText);
}

void forgetHover(QWidget& control) {
    control.setAttribute(Qt::WA_UnderMouse, false);
    control.update();
}

} // namespace surefoot
