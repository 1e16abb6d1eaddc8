#include "blocks/view/well_painter.h"

#include "runtime/languages.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace surefoot::blocks {
namespace {

constexpr QRectF kHoldArea(0.2, 2, 4.8, 4.6);
constexpr QRectF kRunsArea(0.2, 7.4, 4.8, 5.5);
constexpr QRectF kFiguresArea(0.2, 13.7, 4.8, 8.3);
constexpr QRectF kSpeedArea(17, 19.2, 4.8, 2.8);
constexpr QRectF kNextArea(17, 2, 4.8, 16.4);
constexpr int kShownRows = kWellHeight + 2;
constexpr double kFigurePitch = 2.7;
constexpr QColor kGoodInk(0x7d, 0xf0, 0x8c);
constexpr QColor kBadInk(0xff, 0x8f, 0x85);
constexpr QColor kQuietInk(0xff, 0xff, 0xff, 0xc0);

QRectF lineIn(const QRectF& panel, double top) {
    return {panel.x() + 0.3, panel.y() + top, panel.width() - 0.6, 1};
}

/// How much of a cleared row's height is still open. It flashes first, and then closes.
double gapAt(double age) {
    const double closing = std::clamp((age - 0.4) / 0.6, 0.0, 1.0);
    return 1 - closing * closing;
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
    case Shape::Rubble:
        return {140, 146, 156};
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
    for (const QRectF& area :
         {kWellArea, kHoldArea, kRunsArea, kFiguresArea, kNextArea, kSpeedArea}) {
        stage_.paintPlate(painter_, area, ground);
    }
    for (int y = 0; y < kWellHeight; ++y) {
        for (int x = y % 2; x < kWellWidth; x += 2) {
            painter_.fillRect(squareOf({x, y}), blend(ground, Qt::white, 0.04));
        }
    }
    stage_.paintText(painter_, lineIn(kHoldArea, 0.3), tr("Hold"), 0.62, kQuietInk);
    //: Heads the pieces that come next.
    stage_.paintText(painter_, lineIn(kNextArea, 0.3), tr("Next"), 0.62, kQuietInk);
}

void WellPainter::paintFigure(const QRectF& panel, int place, const QString& name,
                              const QString& value, const QColor& ink) {
    stage_.paintText(painter_, lineIn(panel, 0.3 + place * kFigurePitch), name, 0.62, kQuietInk);
    stage_.paintText(painter_, lineIn(panel, 1.4 + place * kFigurePitch), value, 1, ink);
}

void WellPainter::paintFigures(const Game& game, std::optional<Milliseconds> pace) {
    const QLocale locale;
    const Tally& tally = game.tally();
    const auto hundredths = [&](Milliseconds time) {
        const Milliseconds whole = std::abs(time) / 10;
        return locale.toString(static_cast<double>(whole) / 100, 'f', 2);
    };
    const auto times = [&](int inARow) {
        return inARow > 1 ? keptInOrder("×" + locale.toString(inARow - 1)) : QString("–");
    };
    paintFigure(kRunsArea, 0, tr("Combo"), times(tally.combo));
    paintFigure(kRunsArea, 1, tr("Back to back"), times(tally.hardClears));
    paintFigure(kSpeedArea, 0, tr("Pieces/s"),
                locale.toString(tally.pieces * 1000.0 /
                                    static_cast<double>(std::max<Milliseconds>(1000, game.time())),
                                'f', 2));
    if (!isRace(game.mode())) {
        paintFigure(kFiguresArea, 0, tr("Score"),
                    locale.toString(static_cast<qint64>(tally.score)));
        paintFigure(kFiguresArea, 1, tr("Level"), locale.toString(game.level()));
    } else {
        paintFigure(kFiguresArea, 0, tr("Time"), hundredths(game.time()));
        const QColor ink = pace > 0 ? kBadInk : kGoodInk;
        //: How far ahead of or behind the player's best time a race is.
        paintFigure(kFiguresArea, 1, tr("Pace"),
                    pace ? keptInOrder((pace > 0 ? "+" : "−") + hundredths(*pace)) : QString("–"),
                    pace ? ink : Qt::white);
    }
    paintFigure(kFiguresArea, 2, tr("Lines"), locale.toString(tally.lines));
}

void WellPainter::paintBlock(Point cell, Shape shape, double lift) {
    if (cell.y + lift < kShownRows) {
        painter_.drawPixmap(squareOf(cell).topLeft() - QPoint(0, qRound(lift * stage_.unit())),
                            stage_.sprite("block", 1, colourOf(shape)));
    }
}

void WellPainter::paintClearing(const std::vector<ClearedRow>& rows, double age) {
    const double gap = gapAt(age);
    for (int below = 0; below < std::ssize(rows); ++below) {
        const double floor = kWellArea.bottom() - (rows[below].y - below + below * gap);
        painter_.fillRect(stage_.pixelsOf({kWellArea.x(), floor - gap, kWellWidth, gap}),
                          withOpacity(Qt::white, 0.9 * (1 - age)));
    }
}

void WellPainter::paintMarks(const Marks& marks) {
    const double line = std::max(1.5, stage_.unit() / 9.0);
    painter_.setRenderHint(QPainter::Antialiasing);
    for (const auto& [piece, ink] : {std::pair{marks.bad, kBadInk}, {marks.good, kGoodInk}}) {
        if (!piece) {
            continue;
        }
        QPainterPath shape;
        for (const Point cell : piece->cells()) {
            shape.addRect(squareOf(cell));
            // A sign as well as a colour.
            stage_.paintText(painter_, {centreOf(cell) - QPointF(0.5, 0.5), QSizeF(1, 1)},
                             ink == kBadInk ? "×" : "○", 0.7, ink);
        }
        painter_.setPen(QPen(ink, line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(withOpacity(ink, 0.22));
        painter_.drawPath(shape.simplified());
    }
}

void WellPainter::paintBeat(int beat) {
    stage_.paintSprite(painter_, stage_.lettering(QLocale().toString(beat), 4, kWellWidth),
                       kWellArea.center() - QPointF(0, 3));
}

void WellPainter::paintPieces(const Game& game, const std::vector<ClearedRow>& clearing,
                              double age) {
    paintClearing(clearing, age);
    const bool toppedOut = game.isOver() && !game.isComplete();
    painter_.setOpacity(toppedOut ? 0.55 : 1);
    for (int y = 0, clearedBelow = 0; y < kShownRows; ++y) {
        while (clearedBelow < std::ssize(clearing) &&
               clearing[clearedBelow].y <= y + clearedBelow) {
            ++clearedBelow;
        }
        for (int x = 0; x < kWellWidth; ++x) {
            if (const std::optional<Shape> shape = game.well().row(y)[x]) {
                paintBlock({x, y}, *shape, clearedBelow * gapAt(age));
            }
        }
    }
    painter_.setOpacity(1);
    if (!game.isOver()) {
        paintFalling(game, clearing.empty() || age >= 1);
    }
    for (int place = 0; place < kPreviewCount; ++place) {
        paintPreview(
            game.next(place),
            {kNextArea.center().x(), kNextArea.y() + 2.8 + place * 2.9 + (place > 0 ? 0.2 : 0)},
            place == 0 ? 1 : 0.8);
    }
    if (game.held()) {
        painter_.setOpacity(game.canHold() ? 1 : 0.35);
        paintPreview(*game.held(), {kHoldArea.center().x(), kHoldArea.y() + 2.8}, 1);
        painter_.setOpacity(1);
    }
}

void WellPainter::paintFalling(const Game& game, bool withGhost) {
    const Piece& piece = game.piece();
    const QColor light = blend(colourOf(piece.shape), Qt::white, 0.4);
    const double line = std::max(1.0, stage_.unit() / 13.0);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(withOpacity(light, 0.85), line));
    painter_.setBrush(withOpacity(light, 0.14));
    for (const Point cell : game.well().dropped(piece).cells()) {
        if (withGhost) {
            painter_.drawRoundedRect(QRectF(squareOf(cell)).adjusted(line, line, -line, -line),
                                     line, line);
        }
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
}

} // namespace surefoot::blocks
