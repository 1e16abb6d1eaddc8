#pragma once

#include "mines/view/tile_look.h"
#include "presentation/theme.h"

class QPainter;

namespace surefoot::mines {

/// Draws the ground of a hexagon in the theme's colours, around the square of its figure. `shade`
/// runs from 0 to 2, and differs between neighbours.
void paintHexagon(QPainter& painter, const QRectF& square, Ground ground, int shade,
                  const QColor& blast, const Theme& theme);

/// What lies under and between the tiles of a board that is not a plain rectangle.
QColor bedColourOf(const Theme& theme);

} // namespace surefoot::mines
