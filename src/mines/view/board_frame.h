#pragma once

#include "presentation/theme.h"

#include <QRectF>

class QPainter;

namespace surefoot::mines {

/// Draws a frame `width` thick around the board: a sunken bevel or a rounded rim, as the theme has
/// it. The painter counts in device pixels.
void paintBoardFrame(QPainter& painter, const QRectF& board, int width, const Theme& theme);

} // namespace surefoot::mines
