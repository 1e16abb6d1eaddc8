#pragma once

#include "candy/rules/game.h"

#include <QList>
#include <QRectF>

namespace surefoot::candy {

/// The chutes stand above the tray, which begins at the origin.
constexpr QRectF kStageBounds(0, -1.55, 10, 8.55);
constexpr QRectF kTrayArea(0, 0, kTrayGrid.width, kTrayGrid.height);
constexpr QRectF kBoxArea(7.3, 4.3, 2.7, 2.7);

QPointF centreOf(int tile);

/// One item as it is drawn.
struct Pose {
    Item item = 0;
    QPointF centre;
    double scale = 1;
};

Milliseconds durationOf(const Event& event);
QList<Pose> posesOf(const Tray& tray);
/// The items part of the way through an event, from 0 to 1, from back to front.
QList<Pose> posesOf(const Event& event, double progress);

} // namespace surefoot::candy
