#pragma once

#include "arcade/view/stage.h"
#include "blocks/rules/game.h"

#include <QCoreApplication>

namespace surefoot::blocks {

constexpr QSizeF kStageUnits(22, 22);
/// Pieces appear in the two rows above it.
constexpr QRectF kWellArea(6, 2, kWellWidth, kWellHeight);

QColor colourOf(Shape shape);
/// On the stage.
QPointF centreOf(Point cell);

/// What has just happened in the well, which is drawn for a moment after.
struct Afterglow {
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
    /// `age` runs from 0 to 1.
    void paintAfterglow(const Event& event, double age);

private:
    QRect squareOf(Point cell) const;
    void paintBlock(Point cell, Shape shape);
    void paintFalling(const Game& game);
    void paintPreview(Shape shape, QPointF centre, double size);

    arcade::Stage& stage_;
    QPainter& painter_;
};

} // namespace surefoot::blocks
