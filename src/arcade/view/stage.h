#pragma once

#include "presentation/theme.h"

#include <QFont>
#include <QHash>
#include <QPixmap>

class QPainter;
class QPainterPath;

namespace surefoot::arcade {

/// What a game draws with. Places are in units of one tile, and a unit is a whole number of device
/// pixels, in which the painter counts from the stage's origin.
class Stage {
public:
    void setTheme(const Theme& theme);
    void setUnit(int pixels);
    void setFont(const QFont& font) { font_ = font; }

    const Theme& theme() const { return theme_; }
    int unit() const { return unit_; }
    QRect pixelsOf(const QRectF& area) const;

    /// One of the theme's sprites, this many units square, over `ground` if that is valid.
    const QPixmap& sprite(const QString& name, double size = 1, const QColor& ground = {});
    /// A sprite turned to the nearest 15 degrees. Turning many in every frame would be slow.
    const QPixmap& turned(const QString& name, double size, double degrees);
    /// Sprites on top of each other, each with its size and all about one centre. The first is the
    /// largest.
    const QPixmap& stacked(const QList<std::pair<QString, double>>& layers);
    /// Draws a sprite. At rest it lands on whole pixels, and is sharp.
    void paintSprite(QPainter& painter, const QPixmap& sprite, QPointF centre, double scale = 1,
                     double degrees = 0) const;
    /// Draws a rounded plate with the theme's frame around it.
    void paintPlate(QPainter& painter, const QRectF& area, const QColor& fill) const;
    /// The same in any shape, which is in device pixels.
    void paintPlate(QPainter& painter, const QPainterPath& shape, const QColor& fill) const;
    /// Draws bold text, `height` units high, and smaller where the area is too narrow.
    void paintText(QPainter& painter, const QRectF& area, const QString& text, double height,
                   const QColor& colour) const;
    /// A picture of light letters with a dark outline, which read on anything.
    QPixmap lettering(const QString& text, double height, double widest) const;

private:
    QFont fontFor(const QString& text, double height, double widest) const;

    Theme theme_;
    QFont font_;
    int unit_ = 1;
    QHash<QString, QPixmap> sprites_;
};

} // namespace surefoot::arcade
