#pragma once

#include <QColor>
#include <QIcon>
#include <QPixmap>
#include <QString>

class QPainter;

namespace surefoot {

/// An SVG at exactly this many device pixels square, in one colour if `tint` is valid.
QImage renderSvg(const QString& path, int pixels, const QColor& tint = {});

/// Paints an SVG, `size` logical pixels square and sharp at any scale.
void paintSvg(QPainter& painter, const QString& path, QPointF centre, int size,
              const QColor& tint = {});
/// The same for one of resources/icons.
void paintIcon(QPainter& painter, const QString& name, QPointF centre, int size,
               const QColor& tint);

QIcon applicationIcon();

/// Makes `painter` count in device pixels from the one nearest to its present origin, so that
/// sprites land on whole pixels and are never scaled.
void alignToDevicePixels(QPainter& painter);

} // namespace surefoot
