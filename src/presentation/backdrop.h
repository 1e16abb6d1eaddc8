#pragma once

#include "presentation/theme.h"

#include <QRect>

class QPainter;

namespace surefoot {

/// Fills `area`, in logical pixels, with the ground that lies behind a game. `origin` is the
/// widget's place in its window, so that the pattern runs on from one widget to the next.
///
/// A theme's backdrop.svg is a sheet of 4×4 cells, and no drawing crosses a cell's edge. The cells
/// are laid in a scattered order, so the pattern has no period. Without one the ground is flat.
void paintBackdrop(QPainter& painter, const QRect& area, const Theme& theme, QPoint origin);

} // namespace surefoot
