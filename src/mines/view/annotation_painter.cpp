#include "mines/view/annotation_painter.h"

#include "mines/view/group_painter.h"
#include "mines/view/tile_painter.h"
#include "presentation/sprites.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr int kFewestPixelsForText = 15;

/// The colour of a chance, from pale blue through amber to dark brown. It darkens all the way, so
/// it reads without hue.
QColor tintOf(const Verdict& verdict) {
    if (verdict.fact == Fact::Safe) {
        return 0x0b6bcb;
    }
    constexpr std::pair<double, QRgb> kStops[] = {
        {0, 0xf4faff}, {0.18, 0xc5e1f7}, {0.36, 0xf7c56e}, {0.62, 0xe8862a}, {1, 0x5e1c04}};
    const auto* const upper =
        std::find_if(std::begin(kStops) + 1, std::end(kStops) - 1,
                     [&](const auto& stop) { return verdict.mineChance <= stop.first; });
    const auto* const lower = upper - 1;
    return blend(lower->second, upper->second,
                 (verdict.mineChance - lower->first) / (upper->first - lower->first));
}

QRectF shrunk(const QRectF& square, double share) {
    const double inset = square.width() * (1 - share) / 2;
    return square.adjusted(inset, inset, -inset, -inset);
}

void paintTick(QPainter& painter, const QRectF& area, const QColor& colour) {
    const auto at = [&](double x, double y) {
        return area.topLeft() + QPointF(x, y) * area.width();
    };
    const QPointF points[] = {at(0.27, 0.53), at(0.44, 0.69), at(0.74, 0.34)};
    painter.setPen(QPen(colour, area.width() * 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points, 3);
}

} // namespace

QString chipText(double mineChance, bool exact) {
    const int percent = qRound(mineChance * 100);
    const QString figure = QString::number(std::clamp(percent, 1, 99));
    if (!exact) {
        return '~' + figure;
    }
    return percent < 1 ? '<' + figure : (percent > 99 ? '>' + figure : figure);
}

void AnnotationPainter::paint(QPainter& painter, const QRect& tiles) {
    if (annotations.odds && std::ssize(annotations.odds->tiles) == game_.grid().tileCount()) {
        paintOdds(painter, tiles);
    }
    if (!annotations.lit.empty()) {
        outlineLit(painter, tiles);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeat(painter, tiles);
    for (const Annotations::Group& group : annotations.groups) {
        GroupPainter(group, game_.grid(), sprites_).paintTiles(painter, tiles);
    }
    for (const Annotations::Mark& mark : annotations.marks) {
        if (!isNear(mark.tile, tiles)) {
            continue;
        }
        if (mark.ring.isValid()) {
            paintRing(painter, shrunk(squareOf(mark.tile), 0.92).toRect(), mark.ring,
                      QColor(0x202428));
        }
        paintSign(painter, mark);
    }
    for (const auto& [from, to] : annotations.arrows) {
        paintArrow(painter, from, to);
    }
    for (const Annotations::Mark& mark : annotations.marks) {
        if (mark.badge != 0) {
            paintBadge(painter, mark);
        }
    }
    for (const Annotations::Group& group : annotations.groups) {
        GroupPainter(group, game_.grid(), sprites_).paintTag(painter);
    }
}

bool AnnotationPainter::isNear(int tile, const QRect& tiles) const {
    const Point place = sprites_.geometry().placeOf(game_.grid().pointOf(tile));
    return tiles.adjusted(-2, -2, 2, 2).contains(place.x, place.y);
}

// Draws a glow on each tile, which is larger and stronger where more time was spent.
void AnnotationPainter::paintHeat(QPainter& painter, const QRect& tiles) const {
    if (!annotations.heat.empty()) { // Fades the board, whose colours would drown the map.
        painter.fillRect(sprites_.pixelsOf(tiles), withOpacity(sprites_.theme().open, 0.55));
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [tile, share] : annotations.heat) {
        if (isNear(tile, tiles)) {
            const QPointF centre = QRectF(squareOf(tile)).center();
            const double reach = sprites_.pixels() * (0.5 + 1.4 * std::sqrt(share));
            QRadialGradient glow(centre, reach);
            glow.setColorAt(0.25, withOpacity(kThinkColour, 0.6 * std::pow(share, 0.7)));
            glow.setColorAt(1, withOpacity(kThinkColour, 0));
            painter.setBrush(glow);
            painter.drawEllipse(centre, reach, reach);
        }
    }
}

void AnnotationPainter::paintOdds(QPainter& painter, const QRect& tiles) {
    const Position& position = game_.position();
    const int side = sprites_.pixels();
    QImage flat;
    if (side < TilePainter::kFewestPixelsForArt && !sprites_.geometry().isHex()) {
        flat = QImage(tiles.size(), QImage::Format_ARGB32_Premultiplied);
        flat.fill(Qt::transparent);
    }
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            const Point at = sprites_.geometry().tileAt({x, y});
            const int tile = position.grid().indexOf(at);
            const Verdict& verdict = annotations.odds->tiles[tile];
            if (position.isOpen(tile) || verdict.fact == Fact::Open ||
                (position.isFlagged(tile) && verdict.fact == Fact::Mine)) {
                continue;
            }
            if (!flat.isNull()) {
                flat.setPixel(x - tiles.x(), y - tiles.y(), tintOf(verdict).rgb());
                continue;
            }
            bool touchesNumber = false;
            position.grid().forEachNeighbour(
                tile, [&](int other) { touchesNumber = touchesNumber || position.isOpen(other); });
            const QPoint corner = sprites_.squareOf(at).topLeft();
            painter.drawPixmap(corner, chip(verdict, annotations.odds->exact,
                                            !touchesNumber && verdict.fact == Fact::Unknown));
            if (position.isFlagged(tile)) {
                const QPixmap flag = sprites_.figure({Ground::Closed, TileFigure::Flag}, at);
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawPixmap(
                    QRect(corner.x() - side / 12, corner.y() - side / 12, side / 2, side / 2),
                    flag);
            }
        }
    }
    if (!flat.isNull()) {
        paintPixelsAsTiles(painter, sprites_, tiles, flat, flat.rect());
    }
}

// Gives the label with a tile's odds. It is `quiet` where no number touches, since those read
// alike.
QPixmap AnnotationPainter::chip(const Verdict& verdict, bool exact, bool quiet) {
    if (std::exchange(chipPixels_, sprites_.pixels()) != sprites_.pixels()) {
        chips_.clear();
    }
    QPixmap& cached =
        chips_[qRound(verdict.mineChance * 100) << 5 | static_cast<int>(verdict.fact) << 2 |
               (exact ? 2 : 0) | (quiet ? 1 : 0)];
    if (!cached.isNull()) {
        return cached;
    }
    cached = QPixmap(chipPixels_, chipPixels_);
    cached.fill(Qt::transparent);
    const QRectF area = shrunk(cached.rect(), 0.88);
    QPainter painter(&cached);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(tintOf(verdict), quiet ? 0.62 : 1));
    painter.drawRoundedRect(area, area.width() / 5, area.width() / 5);
    if (verdict.fact == Fact::Safe) {
        paintTick(painter, area, Qt::white);
    } else if (verdict.fact == Fact::Mine) {
        paintIcon(painter, "burst", area.center(), qRound(area.width() * 0.7), Qt::white);
    } else if (chipPixels_ >= kFewestPixelsForText) {
        const QString text = chipText(verdict.mineChance, exact);
        const QColor ink =
            verdict.mineChance > 0.76 ? QColor(Qt::white) : QColor(quiet ? 0x36424c : 0x10151a);
        paintLabel(painter, area, text, ink, text.size() > 2 ? 0.4 : (quiet ? 0.44 : 0.54));
    }
    return cached;
}

// Draws a bright line around the lit tiles, which glows outwards. No tile changes its colour.
void AnnotationPainter::outlineLit(QPainter& painter, const QRect& tiles) const {
    constexpr int kGlowSteps = 8;
    const double side = sprites_.pixels();
    const QRect nearby = sprites_.pixelsOf(tiles.adjusted(-1, -1, 1, 1));
    QRegion lit;
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const int tile : annotations.lit) {
        if (!sprites_.geometry().isHex()) {
            lit += squareOf(tile) & nearby;
        } else if (squareOf(tile).intersects(nearby)) {
            // A little too large, so that neighbours join.
            lit += QRegion(BoardGeometry::hexagonAround(squareOf(tile), 1.05).toPolygon());
            outline.addPolygon(BoardGeometry::hexagonAround(squareOf(tile), 1.05));
            outline.closeSubpath();
        }
    }
    if (outline.isEmpty()) {
        outline.addRegion(lit);
    }
    outline = outline.simplified();
    const auto stroke = [&](const QColor& colour, double reach) {
        painter.strokePath(outline,
                           QPen(colour, 2 * reach, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    const double line = std::max(2.0, side / 13);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRegion(QRegion(nearby) - lit, Qt::IntersectClip);
    for (int step = kGlowSteps; step > 0; --step) {
        stroke(QColor(0xff, 0xc4, 0x14, 52 - 5 * step), line + side * 0.36 * step / kGlowSteps);
    }
    // Edges the bright line with dark ones, so that it shows on light tiles too.
    const QColor dark(0x4a, 0x30, 0x00);
    stroke(dark, line * 1.7);
    stroke(QColor(0xff, 0xf6, 0xc8), line * 1.35);
    stroke(dark, line * 0.35);
    painter.restore();
}

void AnnotationPainter::paintArrow(QPainter& painter, int from, int to) const {
    const double side = sprites_.pixels();
    const QLineF line(QRectF(squareOf(from)).center(), QRectF(squareOf(to)).center());
    const QPointF along = (line.p2() - line.p1()) / line.length() * side;
    const QPointF across(-along.y(), along.x());
    // Where the two are far apart, it stands at the tile that is forced.
    const QPointF middle = line.length() > 1.5 * side ? line.p2() - along * 0.55 : line.center();
    const QPointF corners[] = {middle + along * 0.21, middle - along * 0.12 + across * 0.17,
                               middle - along * 0.12 - across * 0.17};
    painter.setPen(QPen(Qt::white, side / 24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0x202428));
    painter.drawConvexPolygon(corners, 3);
}

void AnnotationPainter::paintBadge(QPainter& painter, const Annotations::Mark& mark) const {
    const QRect square = squareOf(mark.tile);
    const double size = square.width() * 0.46;
    const QRectF badge(square.x() - size * 0.25, square.y() - size * 0.25, size, size);
    painter.setPen(QPen(Qt::white, size / 12));
    painter.setBrush(mark.ring.isValid() ? mark.ring.darker(115) : QColor(0x202428));
    painter.drawEllipse(badge);
    paintLabel(painter, badge, QChar(mark.badge), Qt::white, 0.76);
}

void AnnotationPainter::paintSign(QPainter& painter, const Annotations::Mark& mark) const {
    using Sign = Annotations::Sign;
    const QRect square = squareOf(mark.tile);
    if (mark.sign == Sign::WrongFlag) {
        painter.drawPixmap(square + sprites_.overhang(),
                           sprites_.tile({Ground::Closed, TileFigure::WrongFlag},
                                         game_.grid().pointOf(mark.tile)));
    } else if (mark.sign == Sign::Safe ||
               (mark.sign != Sign::None && !game_.position().isOpen(mark.tile))) {
        paintDisc(painter, mark);
    }
}

void AnnotationPainter::paintDisc(QPainter& painter, const Annotations::Mark& mark) const {
    using Sign = Annotations::Sign;
    // Draws what is only supposed as a pale outline, so that it is not taken for fact.
    const bool supposed = mark.sign == Sign::SupposedSafe || mark.sign == Sign::SupposedMine;
    QRectF disc = shrunk(squareOf(mark.tile), supposed ? 0.62 : 0.7);
    if (!game_.position().isDiggable(mark.tile)) {
        // Keeps clear of a number, of a flag's cloth, and of the cross on a wrong one.
        disc = shrunk(disc, 0.62).translated(-disc.width() / 3, disc.width() / 3);
    }
    const QColor ink = supposed ? QColor(0x202428) : QColor(Qt::white);
    painter.setPen(QPen(ink, disc.width() / 14, supposed ? Qt::DotLine : Qt::SolidLine));
    const QColor own =
        colourOf(mark.sign == Sign::Safe ? Judgement::Proved : Judgement::CertainMine);
    painter.setBrush(supposed ? QColor(255, 255, 255, 200)
                              : (mark.ring.isValid() ? mark.ring : own).darker(120));
    painter.drawEllipse(disc);
    if (mark.sign == Sign::Safe) {
        paintTick(painter, disc, ink);
    } else if (mark.sign == Sign::Guess) {
        paintLabel(painter, disc, "?", ink, 0.75);
    } else if (mark.sign != Sign::SupposedSafe) {
        const QString icon = mark.sign == Sign::Played ? ":/icons/shovel.svg" : ":/icons/burst.svg";
        const int size = std::max(1, qRound(disc.width() * 0.72));
        painter.drawImage((disc.center() - QPointF(size, size) / 2).toPoint(),
                          renderSvg(icon, size, ink));
    }
}

} // namespace surefoot::mines
