#pragma once

#include "arcade/view/stage.h"
#include "blocks/rules/game.h"

#include <QCoreApplication>

namespace surefoot::blocks {

constexpr QRectF kStageBounds(0, 0, 22, 22);
/// The well's place on the stage. Pieces appear in the two rows above it.
constexpr QRectF kWellArea(6, 2, kWellWidth, kWellHeight);

QColor colourOf(Shape shape);
/// A cell's centre on the stage.
QPointF centreOf(Point cell);

/// The brief light that a hard drop, a lock or a cleared row leaves in the well.
struct Flash {
    static constexpr Milliseconds kLife = 280;

    Event event;
    Milliseconds start = 0;
};

/// The places that a hint or a review points out.
struct Marks {
    std::optional<Piece> good;
    std::optional<Piece> bad;
};

/// Draws the well, and the panels beside it.
class WellPainter {
    Q_DECLARE_TR_FUNCTIONS(surefoot::blocks::WellPainter)

public:
    WellPainter(arcade::Stage& stage, QPainter& painter) : stage_(stage), painter_(painter) {}

    void paintScenery();
    /// `pace` is how far a race is behind the player's best.
    void paintFigures(const Game& game, std::optional<Milliseconds> pace);
    /// The stack slides into the place of the rows in `clearing`, as `age` runs from 0 to 1.
    void paintPieces(const Game& game, const std::vector<ClearedRow>& clearing, double age);
    void paintMarks(const Marks& marks);
    void paintBeat(int beat);
    /// Draws the flash of an event. `age` runs from 0 to 1.
    void paintFlash(const Event& event, double age);

private:
    QRect squareOf(Point cell) const;
    /// `lift` is in rows.
    void paintBlock(Point cell, Shape shape, double lift = 0);
    void paintFigure(const QRectF& panel, int place, const QString& name, const QString& value,
                     const QColor& ink = Qt::white);
    void paintClearing(const std::vector<ClearedRow>& rows, double age);
    void paintFalling(const Game& game, bool withGhost);
    void paintPreview(Shape shape, QPointF centre, double size);

    arcade::Stage& stage_;
    QPainter& painter_;
};

} // namespace surefoot::blocks
