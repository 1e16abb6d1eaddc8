#pragma once

#include <QPainter>

namespace surefoot {

/// Paints a medal with its ribbons in a square. One that is not `earned` is an outline, with an arc
/// for the `share` that is done. Each glyph has a colour of its own.
void paintBadge(QPainter& painter, const QRectF& square, const QString& glyph, bool earned,
                double share = 0, const QColor& faint = {});

} // namespace surefoot
