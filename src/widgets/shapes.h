#pragma once

#include "presentation/theme.h"

#include <QPainter>
#include <QPalette>
#include <QWidget>

namespace surefoot {

/// The size of text, in logical pixels, for which the widgets' lengths are written.
constexpr double kUsualTextSize = 13;

/// In logical pixels.
double textSizeOf(const QWidget& widget);
/// A length for text of the usual size, grown with this widget's font.
int scaled(const QWidget& widget, double length);
QFont emphasised(QFont font, double scale);

/// Paints a plate that stands out: rounded, or bevelled if the theme is. Where its fill is hardly
/// apart from what is behind, it gets an outline.
void paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                const QColor& behind, const QColor& ink);
/// The same for a plate that is sunk in.
void paintWell(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
               const QColor& behind, const QColor& ink);
/// Paints the plate of a control that lies on the backdrop.
void paintControl(QPainter& painter, const QWidget& widget, const QRectF& area, bool lit = false);
/// Paints a quiet plate within a page or a dialog.
void paintCard(QPainter& painter, const QRectF& area, const QPalette& palette);
/// Paints the plate for words that lie quietly on the backdrop.
void paintQuietPlate(QPainter& painter, const QWidget& widget, const QRectF& area);

/// Clears the hover of a control that opens a popup, after which it may never hear that the
/// pointer has left.
void forgetHover(QWidget& control);

} // namespace surefoot
