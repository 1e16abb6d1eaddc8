#pragma once

#include "mines/view/decor.h"
#include "mines/view/tile_sprites.h"

namespace surefoot::mines {

constexpr int kPencilColours = 3;

/// Each colour of pencil has a shape of its own too.
void paintPencilMark(QPainter& painter, const QRectF& area, int pencil);

/// Draws a tile's region, `?` or pencil mark over it, or a total in its place.
void paintDecor(QPainter& painter, const Decor& decor, Grid grid, Point tile, const QPixmap& figure,
                const TileSprites& sprites);

} // namespace surefoot::mines
