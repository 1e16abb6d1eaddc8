#include "blocks/view/well_painter.h"

#include <QLocale>
#include <QPainter>

namespace surefoot::blocks {
namespace {

constexpr QRectF kHoldArea(0.2, 2, 4.8, 4.6);
constexpr QRectF kFiguresArea(0.2, 13.2, 4.8, 8.8);
constexpr QRectF kNextArea(17, 2, 4.8, 15.4);
constexpr int kShownRows = kWellHeight + 2;
constexpr double kFigurePitch = 2.8;
constexpr QColor kQuietInk(0xff, 0xff, 0xff, 0xc0);

QRectF lineIn(const QRectF& panel, double top) {
    return {panel.x() + 0.3, panel.y() + top, panel.width() - 0.6, 1};
}

} // namespace

QColor colourOf(Shape shape) {
    switch (shape) {
    case Shape::I:
        return {115, 251, 253};
    case Shape::J:
        return {0, 33, 245};
    case Shape::L:
        return {243, 168, 59};
    case Shape::O:
        return {255, 253, 84};
    case Shape::S:
        return {117, 250, 76};
    case Shape::T:
        return {155, 47, 246};
    case Shape::Z:
        break;
    }
    return {235, 51, 35};
}

QPointF centreOf(Point cell) {
    return {kWellArea.x() + cell.x + 0.5, kWellArea.bottom() - cell.y - 0.5};
}

QRect WellPainter::squareOf(Point cell) const {
    return stage_.pixelsOf({centreOf(cell) - QPointF(0.5, 0.5), QSizeF(1, 1)});
}

void WellPainter::paintScenery() {
    const QColor ground = stage_.theme().well;
    for (const QRectF& area : {kWellArea, kHoldArea, kFiguresArea, kNextArea}) {
        stage_.paintPlate(painter_, area, ground);
    }
    for (int y = 0; y < kWellHeight; ++y) {
        for (int x = y % 2; x < kWellWidth; x += 2) {
            painter_.fillRect(squareOf({x, y}), blend(ground, Qt::white, 0.04));
        }
    }
    stage_.paintText(painter_, lineIn(kHoldArea, 0.3), tr("Hold"), 0.62, kQuietInk);
    stage_.paintText(painter_, lineIn(kNextArea, 0.3), tr("Next"), 0.62, kQuietInk);
    double top = 0.4;
    for (const QString& name : {tr("Score"), tr("Level"), tr("Lines")}) {
        stage_.paintText(painter_, lineIn(kFiguresArea, top), name, 0.62, kQuietInk);
        top += kFigurePitch;
    }
}

void WellPainter::paintFigures(const Game& game) {
    double top = 1.5;
    for (const qint64 figure :
         std::array<qint64, 3>{game.tally().score, game.level(), game.tally().lines}) {
        stage_.paintText(painter_, lineIn(kFiguresArea, top), QLocale().toString(figure), 1,
                         Qt::white);
        top += kFigurePitch;
    }
}

void WellPainter::paintBlock(Point cell, Shape shape) {
    if (cell.y < kShownRows) {
        painter_.drawPixmap(squareOf(cell).topLeft(), stage_.sprite("block", 1, colourOf(shape)));
    }
}

void WellPainter::paintPieces(const Game& game) {
    const bool toppedOut = game.isOver() && !game.isComplete();
    painter_.setOpacity(toppedOut ? 0.55 : 1);
    for (int y = 0; y < kShownRows; ++y) {
        for (int x = 0; x < kWellWidth; ++x) {
            if (const std::optional<Shape> shape = game.well().row(y)[x]) {
                paintBlock({x, y}, *shape);
            }
        }
    }
    painter_.setOpacity(1);
    if (!game.isOver()) {
        paintFalling(game);
    }
    for (int place = 0; place < kPreviewCount; ++place) {
        paintPreview(
            game.next(place),
            {kNextArea.center().x(), kNextArea.y() + 2.8 + place * 2.7 + (place > 0 ? 0.2 : 0)},
            place == 0 ? 1 : 0.8);
    }
    if (game.held()) {
        painter_.setOpacity(game.canHold() ? 1 : 0.35);
        paintPreview(*game.held(), {kHoldArea.center().x(), kHoldArea.y() + 2.8}, 1);
        painter_.setOpacity(1);
    }
}

void WellPainter::paintFalling(const Game& game) {
    const Piece& piece = game.piece();
    const QColor light = blend(colourOf(piece.shape), Qt::white, 0.4);
    const double line = std::max(1.0, stage_.unit() / 13.0);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(withOpacity(light, 0.85), line));
    painter_.setBrush(withOpacity(light, 0.14));
    for (const Point cell : game.well().dropped(piece).cells()) {
        painter_.drawRoundedRect(QRectF(squareOf(cell)).adjusted(line, line, -line, -line), line,
                                 line);
    }
    // Dims the piece as its time to lock runs out.
    const double spent = std::min(1.0, static_cast<double>(game.restingTime()) / kLockDelay);
    for (const Point cell : piece.cells()) {
        paintBlock(cell, piece.shape);
        if (spent > 0 && cell.y < kShownRows) {
            painter_.fillRect(squareOf(cell), withOpacity(Qt::black, 0.4 * spent));
        }
    }
}

void WellPainter::paintPreview(Shape shape, QPointF centre, double size) {
    const QPixmap block = stage_.sprite("block", size, colourOf(shape));
    const int side = block.width();
    QRect bounds;
    const std::array<Point, 4> cells = Piece{shape}.cells();
    for (const Point cell : cells) {
        bounds |= QRect(cell.x * side, -cell.y * side, side, side);
    }
    const QPoint offset = (centre * stage_.unit()).toPoint() - bounds.center();
    for (const Point cell : cells) {
        painter_.drawPixmap(offset + QPoint(cell.x, -cell.y) * side, block);
    }
}

void WellPainter::paintFlash(const Event& event, double age) {
    const double left = (1 - age) * (1 - age);
    const std::array<Point, 4> cells = event.piece.cells();
    if (event.kind == Event::Kind::HardDropped) {
        for (const Point cell : cells) {
            if (std::find(cells.begin(), cells.end(), Point{cell.x, cell.y + 1}) != cells.end()) {
                continue;
            }
            const int top = std::min(kWellHeight - 1, cell.y + event.distance);
            const QRect streak = squareOf({cell.x, top}) | squareOf(cell);
            QLinearGradient fade(streak.topLeft(), streak.bottomLeft());
            fade.setColorAt(0, Qt::transparent);
            fade.setColorAt(1, withOpacity(colourOf(event.piece.shape), 0.4 * left));
            painter_.fillRect(streak, fade);
        }
    } else if (event.rows.empty()) {
        for (const Point cell : cells) {
            painter_.fillRect(squareOf(cell), withOpacity(Qt::white, 0.5 * left));
        }
    }
    for (const ClearedRow& row : event.rows) {
        const int thinning = qRound(age * stage_.unit() / 2);
        painter_.fillRect((squareOf({0, row.y}) | squareOf({kWellWidth - 1, row.y}))
                              .adjusted(0, thinning, 0, -thinning),
                          withOpacity(Qt::white, 0.9 * (1 - age)));
    }
}

} // namespace surefoot::blocks
