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

    void paintScenery();
    void paintItems(const QList<Pose>& poses);
    /// Draws the figures. `bonus` is the part of the score beyond the count in the box.
    void paintFigures(qint64 bonus, int swaps);
    /// Draw the two halves of the box. Candies in flight go between them.
    void paintBoxBack(int boxed);
    void paintBoxFront(int boxed);

    /// Draws a line around these tiles.
    void paintOutline(const std::vector<int>& tiles, const QColor& colour, double opacity = 0);
    void paintSwapArrow(Swap swap);
    /// Draws a speech bubble that points at a spot, and keeps clear of it.
    void paintBubble(const QString& text, const QRectF& target, double textHeight);

private:
    arcade::Stage& stage_;
    QPainter& painter_;
};

QRectF areaOf(const std::vector<int>& tiles);

} // namespace surefoot::candy
