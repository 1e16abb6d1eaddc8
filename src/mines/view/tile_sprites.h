#pragma once

#include "mines/view/board_geometry.h"
#include "mines/view/tile_look.h"
#include "presentation/theme.h"

#include <QHash>
#include <QPixmap>

class QPainter;

namespace surefoot::mines {

/// A theme's tiles, each rendered once, on first use, at the exact size that it is drawn at.
class TileSprites {
public:
    void setTheme(const Theme& theme);
    void setPixels(int pixels);
    void setGeometry(BoardGeometry geometry);

    const Theme& theme() const { return theme_; }
    /// A tile's side in device pixels.
    int pixels() const { return pixels_; }

    const BoardGeometry& geometry() const { return geometry_; }
    /// Where places of the scene are shown, in device pixels from the board's corner.
    QRect pixelsOf(const QRect& places) const { return geometry_.pixelsOf(places, pixels_); }
    QRect squareOf(Point tile) const {
        const Point place = geometry_.placeOf(tile);
        return pixelsOf({place.x, place.y, 1, 1});
    }
    /// How far the picture of a tile reaches beyond its square.
    QMargins overhang() const { return QMargins() + (geometry_.isHex() ? pixels_ / 5 + 1 : 0); }

    /// Ground and figure in one picture, which is opaque unless it is a hexagon.
    QPixmap tile(TileLook look, Point place);
    /// The figure alone, for animating it.
    QPixmap figure(TileLook look, Point place);
    /// One colour for the whole tile, for when it is too small for art.
    QRgb flatColour(TileLook look, Point place) const;

    /// The colour that a mine goes off in.
    QColor blastColour(Point place) const;

private:
    void paintOverflagged(QPainter& painter, int number);
    QString groundName(Ground ground, int variant) const;
    int groundVariant(Ground ground, Point place) const;
    QImage art(const QString& name, const QColor& tint = {});

    Theme theme_;
    BoardGeometry geometry_;
    int pixels_ = 0;
    QHash<int, QPixmap> tiles_;
    QHash<int, QPixmap> figures_;
    QHash<QString, QImage> art_;
};

} // namespace surefoot::mines
