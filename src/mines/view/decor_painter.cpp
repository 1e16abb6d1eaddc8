#include "mines/view/decor_painter.h"

#include "mines/view/tile_painter.h"

#include <QPainter>

namespace surefoot::mines {
namespace {

constexpr QColor kDecorInk(0x1b, 0x1e, 0x24);

QColor regionColour(int region) {
    constexpr std::array<QRgb, 5> kColours{0xff7a9c, 0x4fb4ff, 0xffb224, 0xb48cff, 0x22d3b5};
    return kColours[(region - 1) % kColours.size()];
}

QChar letterOfRegion(int region) {
    return QChar('a' + region - 1);
}

void paintRegion(QPainter& painter, const Decor& decor, Grid grid, Point tile,
                 const TileSprites& sprites) {
    const int region = decor.tiles[grid.indexOf(tile)].region;
    const QRectF square = sprites.squareOf(tile);
    const bool isHex = sprites.geometry().isHex();
    const double line = std::max(1.5, square.width() / 14);
    const QPolygonF corners = isHex ? BoardGeometry::hexagonAround(square, 0.9)
                                    : QPolygonF(square - (QMarginsF() + line / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(regionColour(region), 0.34));
    isHex ? painter.drawPolygon(corners) : painter.drawRect(square);
    // A line where the region ends, since colour alone may not tell two apart.
    constexpr std::array kSquareWays{1, 4, 6, 3};
    constexpr std::array kHexWays{2, 4, 6, 5, 3, 1};
    const Grid touching{grid.width, grid.height, isHex ? GridKind::Hex : GridKind::Square};
    painter.setPen(QPen(regionColour(region).darker(112), line, Qt::SolidLine, Qt::SquareCap));
    for (int side = 0, sides = isHex ? 6 : 4; side < sides; ++side) {
        const std::optional<Point> other =
            touching.neighbourOf(tile, isHex ? kHexWays[side] : kSquareWays[side]);
        if (!other || decor.tiles[grid.indexOf(*other)].region != region) {
            painter.drawLine(corners[side], corners[(side + 1) % sides]);
        }
    }
    const auto first = std::ranges::find(decor.tiles, region, &Decor::Tile::region);
    if (first - decor.tiles.begin() == grid.indexOf(tile)) {
        const QRectF tag(square.topLeft(), square.size() * 0.32);
        painter.setPen(Qt::NoPen);
        painter.setBrush(regionColour(region));
        painter.drawRoundedRect(tag, line, line);
        paintLabel(painter, tag, letterOfRegion(region), kDecorInk, 0.85);
    }
}

void paintTotal(QPainter& painter, const Decor::Tile& total, int mines, const QRectF& square,
                const Theme& theme) {
    const QString number = QString::number(mines);
    const auto at = [&](double x, double y) {
        return square.topLeft() + QPointF(x, y) * square.width();
    };
    painter.setOpacity(total.isFinished ? 0.4 : 1);
    painter.setPen(Qt::NoPen);
    if (total.kind == Decor::Kind::RegionTotal) {
        const QRectF chip(at(0.05, 0.3), at(0.95, 0.92));
        painter.setBrush(regionColour(total.region));
        painter.drawRoundedRect(chip, chip.height() / 3, chip.height() / 3);
        paintLabel(painter, chip, letterOfRegion(total.region) + (' ' + number), kDecorInk,
                   mines > 9 ? 0.52 : 0.66);
        return;
    }
    const bool isRow = total.kind == Decor::Kind::RowTotal;
    painter.setBrush(withOpacity(theme.backdropText, 0.7));
    painter.drawPolygon(isRow ? QPolygonF{at(0.14, 0.5), at(0.28, 0.39), at(0.28, 0.61)}
                              : QPolygonF{at(0.5, 0.14), at(0.39, 0.28), at(0.61, 0.28)});
    paintLabel(painter, isRow ? QRectF(at(0.28, 0), at(1, 1)) : QRectF(at(0, 0.14), at(1, 1.14)),
               number, theme.backdropText, 0.52);
}

} // namespace

void paintPencilMark(QPainter& painter, const QRectF& area, int pencil) {
    constexpr std::array<QRgb, kPencilColours> kColours{0x2b8cf0, 0xff9a1f, 0xe055d8};
    const auto at = [&](double x, double y) {
        return area.topLeft() + QPointF(x, y) * area.width();
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(kDecorInk, area.width() / 22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(kColours[pencil - 1]));
    if (pencil == 1) {
        painter.drawEllipse(QRectF(at(0.3, 0.3), at(0.7, 0.7)));
    } else if (pencil == 2) {
        painter.drawPolygon(QPolygonF{at(0.5, 0.27), at(0.74, 0.69), at(0.26, 0.69)});
    } else {
        painter.drawPolygon(QPolygonF{at(0.5, 0.25), at(0.75, 0.5), at(0.5, 0.75), at(0.25, 0.5)});
    }
}

void paintDecor(QPainter& painter, const Decor& decor, Grid grid, Point tile, const QPixmap& figure,
                const TileSprites& sprites) {
    const int index = grid.indexOf(tile);
    const Decor::Tile& own = decor.tiles[index];
    const QRectF square = sprites.squareOf(tile);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    if (decor.isTotal(index)) {
        paintTotal(painter, own, decor.totals->at(index).mines, square, sprites.theme());
    } else if (own.region > 0) {
        paintRegion(painter, decor, grid, tile, sprites);
        painter.drawPixmap(square.topLeft(), figure); // Again, so that it keeps its own colour.
    }
    if (own.isMute) {
        paintLabel(painter, square, "?", withOpacity(sprites.theme().numbers.back(), 0.8), 0.58);
    } else if (own.pencil > 0) {
        paintPencilMark(painter, square, own.pencil);
    }
    painter.restore();
}

} // namespace surefoot::mines
