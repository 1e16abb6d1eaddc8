#include "mines/view/group_painter.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr QColor kGroupInk(0x16, 0x1a, 0x1f);

QFont letterFont(double pixels) {
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(std::max(6, qRound(pixels)));
    return font;
}

} // namespace

bool GroupPainter::holds(Point tile) const {
    return grid_.contains(tile) && std::ranges::binary_search(group_.tiles, grid_.indexOf(tile));
}

QColor GroupPainter::colour() const {
    constexpr std::array<QRgb, 6> kColours{0xffe45c, 0x8fd3ff, 0xffb3dc,
                                           0x9af0d2, 0xffb970, 0xd0c2ff};
    return kColours[(group_.letter - 'A') % kColours.size()];
}

// Off squares a group's tiles seldom stand side by side, so each has a line of its own.
void GroupPainter::addOwnOutline(Point tile, double inset, QList<QLineF>& edges) const {
    const QRectF square = sprites_.squareOf(tile);
    const QPolygonF corners =
        sprites_.geometry().isHex()
            ? BoardGeometry::hexagonAround(square, 0.96 - 1.7 * inset)
            : QPolygonF(square - (QMarginsF() + (inset + 0.02) * square.width()));
    for (qsizetype corner = 0; corner < corners.size(); ++corner) {
        edges << QLineF(corners[corner], corners[(corner + 1) % corners.size()]);
    }
}

// Adds a line a little inside each side of the tile where the group ends.
void GroupPainter::addOuterEdges(Point tile, QList<QLineF>& edges) const {
    const double inset = 0.05 + 0.11 * group_.depth;
    if (!grid_.isSquare()) {
        addOwnOutline(tile, inset, edges);
        return;
    }
    const auto moved = [](Point from, Point by) { return Point{from.x + by.x, from.y + by.y}; };
    const QPointF centre = centreOf(tile);
    for (const Point out : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const QPointF middle = centre + (centreOf(moved(tile, out)) - centre) * (0.5 - inset);
        const auto endTowards = [&](Point along) {
            const Point next = moved(tile, along);
            const double reach = holds(next) ? (holds(moved(next, out)) ? inset : 0) : -inset;
            return middle + (centreOf(next) - centre) * (0.5 + reach);
        };
        if (!holds(moved(tile, out))) {
            edges << QLineF(endTowards({out.y, out.x}), endTowards({-out.y, -out.x}));
        }
    }
}

void GroupPainter::paintTiles(QPainter& painter, const QRect& tiles) const {
    const double side = sprites_.pixels();
    const QRect nearby = tiles.adjusted(-1, -1, 1, 1);
    QList<QLineF> edges;
    painter.setFont(letterFont(side * 0.46));
    painter.setPen(QPen(kGroupInk, side / 28));
    painter.setBrush(colour());
    for (const int index : group_.tiles) {
        const Point tile = grid_.pointOf(index);
        if (const Point place = sprites_.geometry().placeOf(tile);
            !nearby.contains(place.x, place.y)) {
            continue;
        }
        if (group_.isFilled) {
            const QRectF chip = QRectF(sprites_.squareOf(tile)) - (QMarginsF() + side * 0.17);
            painter.drawRoundedRect(chip, side / 7, side / 7);
            painter.drawText(chip, Qt::AlignCenter | Qt::TextDontClip, QChar(group_.letter));
        } else {
            addOuterEdges(tile, edges);
        }
    }
    for (const auto& [ink, width] : {std::pair{kGroupInk, side / 7.5}, {colour(), side / 13}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(edges);
    }
}

void GroupPainter::paintTag(QPainter& painter) const {
    const double side = sprites_.pixels();
    // By what is shown, since the board may lie on its side.
    const auto [first, last] = std::ranges::minmax(group_.tiles, {}, [this](int tile) {
        const QPointF centre = centreOf(grid_.pointOf(tile));
        return std::pair(centre.y(), centre.x());
    });
    const QString text = QChar(group_.letter) + group_.bound;
    painter.setFont(letterFont(std::clamp(side * 0.28, std::min(11.0, side * 0.45), side)));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + side / 6,
               painter.font().pixelSize() * 1.25);
    tag.moveCenter(centreOf(grid_.pointOf(group_.isFilled ? last : first)) +
                   QPointF(group_.depth * tag.width(), (group_.isFilled ? 0.44 : -0.44) * side));
    painter.setPen(QPen(colour(), side / 28));
    painter.setBrush(kGroupInk);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace surefoot::mines
