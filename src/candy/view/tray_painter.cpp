#include "candy/view/tray_painter.h"

#include "presentation/sprites.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace surefoot::candy {
namespace {

constexpr QRectF kFiguresArea(7.45, 0, 2.45, 2.75);

QRectF figureLine(double top) {
    return {kFiguresArea.x() + 0.1, top, kFiguresArea.width() - 0.2, 0.5};
}

QRectF squareOf(int tile) {
    return {centreOf(tile) - QPointF(0.5, 0.5), QSizeF(1, 1)};
}

} // namespace

QRectF areaOf(const std::vector<int>& tiles) {
    QRectF area;
    for (const int tile : tiles) {
        area |= squareOf(tile);
    }
    return area;
}

void TrayPainter::paintScenery() {
    const Theme& theme = stage_.theme();
    stage_.paintPlate(painter_, kTrayArea, theme.open);
    const QColor other =
        blend(theme.open, theme.open.lightness() < 128 ? Qt::white : Qt::black, 0.06);
    for (int tile = 1; tile < kTileCount; tile += 2) {
        painter_.fillRect(stage_.pixelsOf(squareOf(tile)), other);
    }
    stage_.paintPlate(painter_, kFiguresArea, theme.well);
    stage_.paintText(painter_, figureLine(0.12), tr("Bonus"), 0.22, {0xff, 0xff, 0xff, 0xc0});
    stage_.paintText(painter_, figureLine(1.37), tr("Swaps"), 0.22, {0xff, 0xff, 0xff, 0xc0});
}

void TrayPainter::paintItems(const QList<Pose>& poses) {
    painter_.save();
    painter_.setClipRect(stage_.pixelsOf(kTrayArea));
    for (const Pose& pose : poses) {
        if (pose.item != kGap) {
            const QString name =
                pose.item == kCandy ? "unfinished" : "fruit-" + QString::number(pose.item + 1);
            stage_.paintSprite(painter_, stage_.sprite(name, 0.94), pose.centre, pose.scale);
        }
    }
    painter_.restore();
}

void TrayPainter::paintFigures(qint64 bonus, int swaps) {
    stage_.paintText(painter_, figureLine(0.62), QLocale().toString(bonus), 0.46, Qt::white);
    stage_.paintText(painter_, figureLine(1.87), QLocale().toString(swaps), 0.46, Qt::white);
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
                painter_, stage_.sprite("sweet-" + QString::number(place % 3 + 1), 0.8),
                kBoxArea.center() + kHeap[place] - QPointF(0, 0.1), 1, place * 47 % 70 - 35);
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
    QRegion region;
    for (const int tile : tiles) {
        region += stage_.pixelsOf(squareOf(tile));
    }
    QPainterPath path;
    path.addRegion(region);
    path = path.simplified();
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
    const bool above = aim.top() > bubble.height() + pad;
    const double tip =
        above ? aim.top()
              : std::min(aim.bottom(), kTrayArea.bottom() * unit - bubble.height() - pad);
    bubble.moveTop(above ? tip - pad - bubble.height() : tip + pad);
    bubble.moveLeft(std::max(0.0, std::min(aim.center().x() - bubble.width() / 2,
                                           kStageUnits.width() * unit - bubble.width())));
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
