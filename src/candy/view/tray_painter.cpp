#include "candy/view/tray_painter.h"

#include "presentation/sprites.h"
#include "runtime/languages.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace surefoot::candy {
namespace {

constexpr QRectF kFiguresArea(7.45, -1.45, 2.45, 2.4);
constexpr QRectF kGoalArea(7.45, 1.3, 2.45, 2.75);
constexpr double kChutePitch = 0.44;
constexpr QColor kLabelInk(0xff, 0xff, 0xff, 0xc0);

QRectF figureLine(double top) {
    return {kFiguresArea.x() + 0.1, top, kFiguresArea.width() - 0.2, 0.5};
}

QRectF squareOf(int tile) {
    return {centreOf(tile) - QPointF(0.5, 0.5), QSizeF(1, 1)};
}

/// Place 0 is the lowest.
QRectF chuteArea(int column, int places) {
    return {column + 0.2, -0.2 - places * kChutePitch, 0.6, places * kChutePitch};
}

std::vector<int> tilesIn(const Tray& tray) {
    std::vector<int> tiles;
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (tray[tile] != kNoTile) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

} // namespace

const QPixmap& spriteOf(arcade::Stage& stage, Item item, double size) {
    if (item == kCrate) {
        return stage.sprite("crate", size);
    }
    const QString fruit = "fruit-" + QString::number(fruitOf(item) + 1);
    if (isFruit(item)) {
        return stage.sprite(fruit, size);
    }
    const QMap<Special, QString> wrappers{{Special::None, "unfinished"},
                                          {Special::Striped, "striped"},
                                          {Special::Starred, "starred"},
                                          {Special::Rainbow, "rainbow"}};
    return stage.stacked({{wrappers[specialOf(item)], size}, {fruit, size * 0.5}});
}

QRectF areaOf(const std::vector<int>& tiles) {
    QRectF area;
    for (const int tile : tiles) {
        area |= squareOf(tile);
    }
    return area;
}

QPainterPath TrayPainter::outlineOf(const std::vector<int>& tiles) const {
    QRegion region;
    for (const int tile : tiles) {
        region += stage_.pixelsOf(squareOf(tile));
    }
    QPainterPath path;
    path.addRegion(region);
    return path.simplified();
}

void TrayPainter::paintScenery(const Game& game) {
    const Theme& theme = stage_.theme();
    const std::vector<int> tiles = tilesIn(game.tray());
    stage_.paintPlate(painter_, outlineOf(tiles), theme.open);
    const QColor other =
        blend(theme.open, theme.open.lightness() < 128 ? Qt::white : Qt::black, 0.06);
    for (const int tile : tiles) {
        if (tile % 2 == 1) {
            painter_.fillRect(stage_.pixelsOf(squareOf(tile)), other);
        }
    }
    painter_.setPen(QPen(theme.frame, 0.03 * stage_.unit()));
    painter_.setBrush(theme.well);
    for (int column = 0; game.chutes() && column < kTrayGrid.width; ++column) {
        painter_.drawRoundedRect(
            stage_.pixelsOf(chuteArea(column, kShownFruits).adjusted(0, -0.03, 0, 0.03)),
            0.14 * stage_.unit(), 0.14 * stage_.unit());
    }
    stage_.paintPlate(painter_, kFiguresArea, theme.well);
    stage_.paintText(painter_, figureLine(-1.42), tr("Score"), 0.22, kLabelInk);
    stage_.paintText(painter_, figureLine(-0.27), tr("Swaps"), 0.22, kLabelInk);
    if (game.level()) {
        stage_.paintPlate(painter_, kGoalArea, theme.well);
        stage_.paintText(painter_, figureLine(kGoalArea.y()), tr("Goal"), 0.22, kLabelInk);
    }
}

void TrayPainter::paintItems(const QList<Pose>& poses, const Tray& shape) {
    QRegion region;
    for (const int tile : tilesIn(shape)) {
        region += stage_.pixelsOf(squareOf(tile));
    }
    painter_.save();
    painter_.setClipRegion(region);
    for (const Pose& pose : poses) {
        if (pose.item != kGap && pose.item != kNoTile) {
            stage_.paintSprite(painter_, spriteOf(stage_, pose.item, 0.94), pose.centre,
                               pose.scale);
        }
    }
    painter_.restore();
}

void TrayPainter::paintChutes(const Chutes& chutes, const Crush& pointed) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(withOpacity(Qt::white, 0.45));
    for (int column = 0; column < kTrayGrid.width; ++column) {
        const auto isBelow = [column](int tile) { return kTrayGrid.pointOf(tile).x == column; };
        const auto falling = static_cast<int>(std::ranges::count_if(pointed.tiles, isBelow) +
                                              std::ranges::count_if(pointed.crates, isBelow));
        if (falling > 0) {
            painter_.drawRoundedRect(
                stage_.pixelsOf(chuteArea(column, std::min(falling, kShownFruits))),
                0.12 * stage_.unit(), 0.12 * stage_.unit());
        }
        for (int place = 0; place < kShownFruits; ++place) {
            stage_.paintSprite(painter_,
                               spriteOf(stage_, chutes.waiting(column, place), kChutePitch),
                               {column + 0.5, chuteArea(column, place).top() - kChutePitch / 2});
        }
    }
}

void TrayPainter::paintFigures(const Tally& tally) {
    const QLocale locale;
    stage_.paintText(painter_, figureLine(-0.95), locale.toString(static_cast<qint64>(tally.score)),
                     0.46, Qt::white);
    stage_.paintText(painter_, figureLine(0.2), locale.toString(tally.swaps), 0.46, Qt::white);
}

void TrayPainter::paintGoal(const Level& level, const Tally& tally, int joined, int stars) {
    const QLocale locale;
    const auto left = [&](int count) { return count > 0 ? locale.toString(count) : QString("✓"); };
    QList<std::pair<QPixmap, QString>> parts;
    const auto kinds = std::ranges::count_if(level.goal.order, [](int count) { return count > 0; });
    const double size = kinds > 3 ? 0.46 : 0.56;
    for (Item fruit = 0; fruit < kFruitCount; ++fruit) {
        if (level.goal.order[fruit] > 0) {
            parts.append({spriteOf(stage_, fruit, size),
                          left(level.goal.order[fruit] - tally.boxedOf[fruit])});
        }
    }
    if (level.goal.kind == Goal::Kind::Crates) {
        parts.append({spriteOf(stage_, kCrate, size), left(level.amount() - tally.crates)});
    } else if (level.goal.kind == Goal::Kind::OneCandy) {
        parts.append({stage_.sprite("unfinished", size),
                      joined >= level.amount() ? left(0)
                                               : keptInOrder(locale.toString(joined) + '/' +
                                                             locale.toString(level.amount()))});
    }
    const int columns = parts.size() > 3 ? 2 : 1;
    const auto rows = static_cast<int>(parts.size()) / columns;
    for (int place = 0; place < parts.size(); ++place) {
        const double width = columns == 1 ? 1.8 : 1.15;
        const int row = place / columns;
        const QPointF start(kGoalArea.center().x() + width * (place % columns - columns / 2.0),
                            kGoalArea.y() + 1.3 + 0.56 * (row - (rows - 1) / 2.0));
        stage_.paintSprite(painter_, parts[place].first, start + QPointF(size / 2 + 0.04, 0));
        stage_.paintText(painter_,
                         {start + QPointF(size + 0.08, -0.25), QSizeF(width - size - 0.1, 0.5)},
                         parts[place].second, 0.36, Qt::white);
    }
    stage_.paintText(painter_, figureLine(kGoalArea.bottom() - 0.6), starsText(stars), 0.42,
                     {0xff, 0xd8, 0x40});
}

QString starsText(int stars) {
    return QString(stars, u'★') + QString(3 - stars, u'☆');
}

void TrayPainter::paintBoxBack(int boxed) {
    stage_.paintSprite(painter_, stage_.sprite("box-back", kBoxArea.width()), kBoxArea.center());
    // Draws the heap from its top down. It grows ever more slowly.
    constexpr QPointF kHeap[] = {{0, 0.02},      {-0.62, 0},    {0.6, 0.01},   {-0.3, -0.2},
                                 {0.32, -0.22},  {-0.72, -0.3}, {0.74, -0.28}, {0.02, -0.45},
                                 {-0.42, -0.56}, {0.44, -0.58}, {0, -0.82}};
    for (int place = std::size(kHeap) - 1; place >= 0; --place) {
        if (boxed > place * place * 2) {
            stage_.paintSprite(
                painter_,
                stage_.turned("sweet-" + QString::number(place % 3 + 1), 0.8, place * 47 % 70 - 35),
                kBoxArea.center() + kHeap[place] - QPointF(0, 0.1));
        }
    }
}

void TrayPainter::paintBoxFront(int boxed) {
    stage_.paintSprite(painter_, stage_.sprite("box-front", kBoxArea.width()), kBoxArea.center());
    stage_.paintText(painter_, {kBoxArea.x() + 0.65, kBoxArea.y() + 1.72, 1.4, 0.5},
                     QLocale().toString(boxed), 0.46, Qt::white);
}

void TrayPainter::paintOutline(const std::vector<int>& tiles, const QColor& colour,
                               double opacity) {
    const QPainterPath path = outlineOf(tiles);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.fillPath(path, withOpacity(colour, opacity));
    for (const auto& [ink, width] :
         {std::pair{stage_.theme().cursorOutline, 0.1}, {colour, 0.055}}) {
        painter_.strokePath(
            path, QPen(ink, width * stage_.unit(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void TrayPainter::paintSwapArrow(Swap swap) {
    const QPointF middle = (centreOf(swap.from) + centreOf(swap.to)) / 2;
    const double radius = 0.24 * stage_.unit();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(stage_.theme().accentText, 0.03 * stage_.unit()));
    painter_.setBrush(stage_.theme().accent);
    painter_.drawEllipse(middle * stage_.unit(), radius, radius);
    const QImage arrows =
        renderSvg(":/icons/swap.svg", qRound(radius * 1.4), stage_.theme().accentText);
    stage_.paintSprite(painter_, QPixmap::fromImage(arrows), middle, 1,
                       std::abs(swap.from - swap.to) == 1 ? 0 : 90);
}

void TrayPainter::paintCross(QPointF centre) {
    const double radius = 0.22 * stage_.unit();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(Qt::white, 0.03 * stage_.unit()));
    painter_.setBrush(QColor(0xc8, 0x28, 0x24));
    painter_.drawEllipse(centre * stage_.unit(), radius, radius);
    stage_.paintSprite(
        painter_,
        QPixmap::fromImage(renderSvg(":/icons/close.svg", qRound(radius * 1.5), Qt::white)),
        centre);
}

void TrayPainter::paintBubble(const QString& text, const QRectF& target, double textHeight) {
    const double unit = stage_.unit();
    QFont font = painter_.font();
    font.setBold(true);
    font.setPixelSize(
        std::max(qRound(11 * painter_.device()->devicePixelRatio()), qRound(textHeight * unit)));
    const double pad = 0.14 * unit;
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF bubble = QFontMetricsF(font)
                        .boundingRect(QRectF(0, 0, 4.6 * unit, 0), flags, text)
                        .adjusted(-pad * 1.4, -pad, pad * 1.4, pad);

    const QRectF aim = stage_.pixelsOf(target);
    const bool above = aim.top() - kStageBounds.top() * unit > bubble.height() + pad;
    const double tip =
        above ? aim.top()
              : std::min(aim.bottom(), kTrayArea.bottom() * unit - bubble.height() - pad);
    bubble.moveTop(above ? tip - pad - bubble.height() : tip + pad);
    bubble.moveLeft(std::max(0.0, std::min(aim.center().x() - bubble.width() / 2,
                                           kStageBounds.width() * unit - bubble.width())));
    const double base = above ? bubble.bottom() - 1 : bubble.top() + 1;
    QPainterPath shape;
    shape.addRoundedRect(bubble, pad, pad);
    QPainterPath tail;
    tail.addPolygon(QPolygonF{
        {aim.center().x() - pad, base}, {aim.center().x(), tip}, {aim.center().x() + pad, base}});
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(stage_.theme().panelText, 0.02 * unit));
    painter_.setBrush(stage_.theme().panel);
    painter_.drawPath(shape | tail);
    painter_.setFont(font);
    painter_.drawText(bubble.adjusted(pad, 0, -pad, 0), flags, text);
}

} // namespace surefoot::candy
