#include "mines/view/tile_painter.h"

#include <QEasingCurve>
#include <QPainter>

#include <algorithm>

namespace surefoot::mines {
namespace {

void paintScaled(QPainter& painter, const QRect& square, const QPixmap& pixmap, double scale,
                 double opacity) {
    QRectF target(0, 0, square.width() * scale, square.height() * scale);
    target.moveCenter(QRectF(square).center());
    painter.save();
    painter.setClipRect(square, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pixmap.hasAlphaChannel());
    painter.setOpacity(opacity);
    painter.drawPixmap(target, pixmap, pixmap.rect());
    painter.restore();
}

} // namespace

void paintRing(QPainter& painter, const QRect& square, const QColor& colour,
               const QColor& outline) {
    const double width = std::max(2.0, square.width() / 14.0);
    const QRectF ring = QRectF(square).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = square.width() / 7.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(outline, width * 1.9));
    painter.drawRoundedRect(ring, radius, radius);
    painter.setPen(QPen(colour, width));
    painter.drawRoundedRect(ring, radius, radius);
}

void TilePainter::paint(QPainter& painter, const QRect& tiles) const {
    if (sprites_.pixels() < kFewestPixelsForArt) {
        paintFlat(painter, tiles);
        return;
    }
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            paintTile(painter, {x, y});
        }
    }
}

void TilePainter::paintRings(QPainter& painter) const {
    const Theme& theme = sprites_.theme();
    if (pointing.cursor && !covered) {
        paintRing(painter, sprites_.squareOf(*pointing.cursor), theme.cursor, theme.cursorOutline);
    }
    for (const int tile : game_.exploded()) {
        paintRing(painter, sprites_.squareOf(game_.grid().pointOf(tile)), Qt::white,
                  theme.cursorOutline);
    }
}

TileLook TilePainter::look(int tile) const {
    if (covered) {
        return {};
    }
    TileLook shown = effects_.progress(tile) < 0 ? coveredLookOf(game_, tile) : lookOf(game_, tile);
    if (shown.ground == Ground::Closed &&
        std::find(pointing.pressed.begin(), pointing.pressed.end(), tile) !=
            pointing.pressed.end()) {
        shown.ground = Ground::Pressed;
    }
    return shown;
}

bool TilePainter::looksUndug(Point tile) const {
    return game_.grid().contains(tile) && look(game_.grid().indexOf(tile)).ground != Ground::Open;
}

void TilePainter::paintFlat(QPainter& painter, const QRect& tiles) const {
    const int side = sprites_.pixels();
    const QRect area(tiles.topLeft() * side, tiles.size() * side);
    covered ? painter.fillRect(area, sprites_.theme().closed)
            : painter.drawImage(area, overview_.picture(), tiles);
}

void TilePainter::paintTile(QPainter& painter, Point tile) const {
    const int index = game_.grid().indexOf(tile);
    const QRect square = sprites_.squareOf(tile);
    const TileLook shown = look(index);
    const double progress = covered ? 1 : effects_.progress(index);
    const bool moving = progress >= 0 && progress < 1;
    const bool lifting = moving && shown.ground == Ground::Open;
    const bool popping = moving && !lifting;

    painter.drawPixmap(square.topLeft(),
                       sprites_.tile(popping ? TileLook{shown.ground} : shown, tile));
    if (shown.ground == Ground::Open) {
        paintEdges(painter, tile);
    } else if (shown.ground == Ground::Closed && pointing.hover == tile && !covered) {
        painter.fillRect(square, sprites_.theme().hover);
    }
    if (lifting) {
        paintScaled(painter, square, sprites_.tile({}, tile), 1 - progress * 0.6,
                    (1 - progress) * (1 - progress));
    } else if (popping && shown.figure != Figure::None) {
        static const QEasingCurve kPop(QEasingCurve::OutBack);
        paintScaled(painter, square, sprites_.figure(shown, tile), kPop.valueForProgress(progress),
                    1);
    }
}

void TilePainter::paintEdges(QPainter& painter, Point tile) const {
    const QColor& colour = sprites_.theme().edge;
    if (colour.alpha() == 0) {
        return;
    }
    const QRect square = sprites_.squareOf(tile);
    const int side = square.width();
    const int width = std::max(1, (side + 4) / 12);
    const auto offset = [=](int step) { return step > 0 ? side - width : 0; };
    const auto length = [=](int step) { return step == 0 ? side : width; };
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (looksUndug({tile.x + dx, tile.y + dy})) {
                painter.fillRect(square.x() + offset(dx), square.y() + offset(dy), length(dx),
                                 length(dy), colour);
            }
        }
    }
}

} // namespace surefoot::mines
