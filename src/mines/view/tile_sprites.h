#pragma once

#include "mines/view/tile_look.h"
#include "presentation/theme.h"

#include <QHash>
#include <QPixmap>

namespace surefoot::mines {

/// A theme's tiles, each rendered once, on first use, at the exact size that it is drawn at.
class TileSprites {
public:
    void setTheme(const Theme& theme);
    void setPixels(int pixels);

    const Theme& theme() const { return theme_; }
    /// A tile's side in device pixels.
    int pixels() const { return pixels_; }

    QRect squareOf(Point tile) const {
        return {tile.x * pixels_, tile.y * pixels_, pixels_, pixels_};
    }

    /// Ground and figure in one opaque picture.
    QPixmap tile(TileLook look, Point place);
    /// The figure alone, for animating it.
    QPixmap figure(TileLook look, Point place);
    /// One colour for the whole tile, for when it is too small for art.
    QRgb flatColour(TileLook look, Point place) const;

    /// The colour that a mine goes off in.
    QColor blastColour(Point place) const;

private:
    QString groundName(Ground ground, int variant) const;
    int groundVariant(Ground ground, Point place) const;
    QImage art(const QString& name, const QColor& tint = {});

    Theme theme_;
    int pixels_ = 0;
    QHash<int, QPixmap> tiles_;
    QHash<int, QPixmap> figures_;
    QHash<QString, QImage> art_;
};

} // namespace surefoot::mines
