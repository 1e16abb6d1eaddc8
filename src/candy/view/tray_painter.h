#pragma once

#include "arcade/view/stage.h"
#include "candy/view/poses.h"

#include <QCoreApplication>

namespace surefoot::candy {

/// Draws the tray, the box, and the marks on them.
class TrayPainter {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::TrayPainter)

public:
    TrayPainter(arcade::Stage& stage, QPainter& painter) : stage_(stage), painter_(painter) {}

    void paintScenery(const Game& game);
    /// Within the shape of this tray.
    void paintItems(const QList<Pose>& poses, const Tray& shape);
    /// Lights the fruit that would fall after a crush of `pointed`.
    void paintChutes(const Chutes& chutes, const Crush& pointed);
    void paintFigures(const Tally& tally);
    /// Draws what is left of a level's goal, and the stars that can still be earned. `joined` is
    /// the size of the largest candy.
    void paintGoal(const Level& level, const Tally& tally, int joined, int stars);
    /// Draw the two halves of the box. Candies in flight go between them.
    void paintBoxBack(int boxed);
    void paintBoxFront(int boxed);

    /// Draws a line around these tiles.
    void paintOutline(const std::vector<int>& tiles, const QColor& colour, double opacity = 0);
    void paintSwapArrow(Swap swap);
    /// Crosses out a move.
    void paintCross(QPointF centre);
    /// Draws a speech bubble that points at a spot, and keeps clear of it.
    void paintBubble(const QString& text, const QRectF& target, double textHeight);

private:
    QPainterPath outlineOf(const std::vector<int>& tiles) const;

    arcade::Stage& stage_;
    QPainter& painter_;
};

/// A fruit, a candy or a crate, this many units square.
const QPixmap& spriteOf(arcade::Stage& stage, Item item, double size);
/// Three stars, of which so many are filled.
QString starsText(int stars);
QRectF areaOf(const std::vector<int>& tiles);

} // namespace surefoot::candy
