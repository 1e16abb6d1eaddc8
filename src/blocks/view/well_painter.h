#pragma once

#include "arcade/view/stage.h"
#include "blocks/rules/game.h"

#include <QCoreApplication>

namespace surefoot::blocks {

constexpr QSizeF kStageUnits(22, 22);
/// The well's place on the stage. Pieces appear in the two rows above it.
constexpr QRectF kWellArea(6, 2, kWellWidth, kWellHeight);

QColor colourOf(Shape shape);
/// A cell's centre on the stage.
QPointF centreOf(Point cell);

/// The brief light that a hard drop, a lock or a cleared row leaves in the well.
struct Flash {
    static constexpr Milliseconds kLife = 240;

    Event event;
    Milliseconds start = 0;
};

/// Draws the well, and the panels beside it.
class WellPainter {
    Q_DECLARE_TR_FUNCTIONS(surefoot::blocks::WellPainter)

public:
    WellPainter(arcade::Stage& stage, QPainter& painter) : stage_(stage), painter_(painter) {}

    void paintScenery();
    void paintFigures(const Game& game);
    void paintPieces(const Game& game);
    /// Draws the flash of an event. `age` runs from 0 to 1.
    void paintFlash(const Event& event, double age);

private:
    QRect squareOf(Point cell) const;
    void paintBlock(Point cell, Shape shape);
    void paintFalling(const Game& game);
    void paintPreview(Shape shape, QPointF centre, double size);

    arcade::Stage& stage_;
    QPainter& painter_;
};

} // namespace surefoot::blocks
