#include "mines/view/tile_painter.h"
#include "mines/view/decor_painter.h"
#include "mines/view/hexagon_art.h"

#include <QEasingCurve>
#include <QGuiApplication>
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

void paintLabel(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
                double share) {
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(std::max(6, qRound(area.height() * share)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintPixelsAsTiles(QPainter& painter, const TileSprites& sprites, const QRect& tiles,
                        const QImage& picture, const QRect& part) {
    painter.save();
    painter.setWorldTransform(sprites.geometry().toShown(), true);
    painter.drawImage(QRect(tiles.topLeft() * sprites.pixels(), tiles.size() * sprites.pixels()),
                      picture, part);
    painter.restore();
}

void TilePainter::paint(QPainter& painter, const QRect& places) const {
    const bool hasArt = sprites_.pixels() >= kFewestPixelsForArt || !decor.isEmpty();
    if (!hasArt && !sprites_.geometry().isHex() && !sprites_.geometry().isTorus()) {
        paintFlat(painter, places);
        return;
    }
    for (int y = places.top(); y <= places.bottom(); ++y) {
        for (int x = places.left(); x <= places.right(); ++x) {
            const Point tile = sprites_.geometry().tileAt({x, y});
            const int index = game_.grid().indexOf(tile);
            if (!hasArt) {
                painter.fillRect(sprites_.squareOf(tile), sprites_.flatColour(look(index), tile));
            } else if (decor.isTile(index)) {
                paintTile(painter, tile);
            }
            if (!decor.isEmpty() && effects_.progress(index) >= 0) {
                paintDecor(painter, decor, game_.grid(), tile,
                           effects_.progress(index) < 1 ? QPixmap()
                                                        : sprites_.figure(look(index), tile),
                           sprites_);
            }
        }
    }
}

void TilePainter::paintBed(QPainter& painter, const QRect& places, int rim) const {
    const QColor colour = bedColourOf(sprites_.theme());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int y = places.top(); y <= places.bottom() && sprites_.pixels() >= kFewestPixelsForArt;
         ++y) {
        for (int x = places.left(); x <= places.right(); ++x) {
            const QRectF square = sprites_.squareOf({x, y});
            if (!decor.isTile(game_.grid().indexOf({x, y}))) {
                continue;
            }
            if (sprites_.geometry().isHex()) {
                painter.drawPolygon(
                    BoardGeometry::hexagonAround(square, 1.04 + 1.2 * rim / square.width()));
            } else {
                painter.drawRoundedRect(square + (QMarginsF() + rim), rim, rim);
            }
        }
    }
}

void TilePainter::paintFarEdges(QPainter& painter) const {
    const Grid grid = game_.grid();
    const int side = sprites_.pixels();
    painter.save();
    painter.setClipRect(
        QTransform::fromScale(side, side).mapRect(sprites_.geometry().sceneArea()).toRect(),
        Qt::IntersectClip);
    painter.setOpacity(0.45);
    for (int y = -1; y <= grid.height && side >= kFewestPixelsForArt; ++y) {
        for (int x = -1; x <= grid.width; x += y < 0 || y == grid.height ? 1 : grid.width + 1) {
            const Point tile = sprites_.geometry().tileAt({x, y});
            painter.drawPixmap(x * side, y * side, sprites_.tile(look(grid.indexOf(tile)), tile));
        }
    }
    painter.restore();
}

void TilePainter::paintRings(QPainter& painter) const {
    const Theme& theme = sprites_.theme();
    if (pointing.outlined && !covered) {
        paintNeighbourOutline(painter, *pointing.outlined);
    }
    if (pointing.cursor && !covered) {
        paintRing(painter, sprites_.squareOf(*pointing.cursor), theme.cursor, theme.cursorOutline);
    }
}

void TilePainter::paintExplodedRings(QPainter& painter) const {
    for (const int tile : game_.exploded()) {
        paintRing(painter, sprites_.squareOf(game_.grid().pointOf(tile)), Qt::white,
                  sprites_.theme().cursorOutline);
    }
}

void TilePainter::paintNeighbourOutline(QPainter& painter, Point tile) const {
    if (!game_.grid().isSquare() || !decor.isEmpty()) {
        const ProvedTiles clues(game_.position(), {}, {}, decor.totals);
        clues.forEachTileOf(game_.grid().indexOf(tile), [&](int other) {
            if (decor.isTile(other)) {
                paintRing(painter,
                          sprites_.squareOf(game_.grid().pointOf(other)) -
                              (QMargins() + sprites_.pixels() / 9),
                          withOpacity(sprites_.theme().cursor, 0.8),
                          withOpacity(sprites_.theme().cursorOutline, 0.3));
            }
        });
        return;
    }
    const QRect board(0, 0, game_.grid().width, game_.grid().height);
    const QRect area = sprites_.pixelsOf(QRect(tile.x - 1, tile.y - 1, 3, 3) & board);
    const double side = sprites_.pixels();
    const double width = std::max(1.5, side / 17);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withOpacity(sprites_.theme().cursorOutline, 0.6), width * 2));
    painter.drawRoundedRect(area, side / 6, side / 6);
    painter.setPen(QPen(sprites_.theme().cursor, width));
    painter.drawRoundedRect(area, side / 6, side / 6);
}

NumberState TilePainter::shownStateOf(int tile) const {
    if (!comforts.dimsFinished && !comforts.marksTooManyFlags) {
        return NumberState::Unfinished;
    }
    const NumberState state = numberStateOf(game_.position(), tile);
    const bool shown =
        state == NumberState::Finished ? comforts.dimsFinished : comforts.marksTooManyFlags;
    return shown ? state : NumberState::Unfinished;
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
    return game_.grid().contains(tile) && decor.isTile(game_.grid().indexOf(tile)) &&
           look(game_.grid().indexOf(tile)).ground != Ground::Open;
}

void TilePainter::paintFlat(QPainter& painter, const QRect& tiles) const {
    covered ? painter.fillRect(sprites_.pixelsOf(tiles), sprites_.theme().closed)
            : paintPixelsAsTiles(painter, sprites_, tiles, overview_.picture(), tiles);
}

void TilePainter::paintTile(QPainter& painter, Point tile) const {
    const int index = game_.grid().indexOf(tile);
    const QRect square = sprites_.squareOf(tile);
    TileLook shown = look(index);
    if (shown.figure == TileFigure::Number) {
        shown.numberState = shownStateOf(index);
    }
    const double progress = covered ? 1 : effects_.progress(index);
    const bool moving = progress >= 0 && progress < 1;
    const bool lifting = moving && shown.ground == Ground::Open;
    const bool popping = moving && !lifting;

    const QRect whole = square + sprites_.overhang();
    const bool isHex = sprites_.geometry().isHex();
    painter.drawPixmap(whole.topLeft(),
                       sprites_.tile(popping ? TileLook{shown.ground} : shown, tile));
    if (shown.ground == Ground::Open && !isHex) {
        paintEdges(painter, tile);
    } else if (shown.ground == Ground::Closed && pointing.hover == tile && !covered) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(sprites_.theme().hover);
        isHex ? painter.drawPolygon(BoardGeometry::hexagonAround(square, 0.95))
              : painter.fillRect(square, painter.brush());
    }
    if (lifting) {
        paintScaled(painter, whole, sprites_.tile({}, tile), 1 - progress * 0.6,
                    (1 - progress) * (1 - progress));
    } else if (popping && shown.figure != TileFigure::None) {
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
    const Point place = sprites_.geometry().shownPlaceOf(tile);
    const auto offset = [=](int step) { return step > 0 ? side - width : 0; };
    const auto length = [=](int step) { return step == 0 ? side : width; };
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (looksUndug(sprites_.geometry().tileShownAt({place.x + dx, place.y + dy}))) {
                painter.fillRect(square.x() + offset(dx), square.y() + offset(dy), length(dx),
                                 length(dy), colour);
            }
        }
    }
}

} // namespace surefoot::mines
