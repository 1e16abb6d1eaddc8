#pragma once

#include "mines/view/tile_sprites.h"

#include <QImage>

namespace surefoot::mines {

/// The whole board as a picture with one pixel a tile, for the view from far out, and a thumbnail
/// of that. Each is made when first wanted, and then redrawn only where the board changed.
class Overview {
public:
    static constexpr int kThumbnailSide = 140;

    Overview(const Game& game, const TileSprites& sprites) : game_(game), sprites_(sprites) {}

    /// Notes that these tiles must be drawn again.
    void touch(const QRect& tiles);
    const QImage& picture();
    const QImage& thumbnail();

private:
    const Game& game_;
    const TileSprites& sprites_;
    QImage picture_;
    QImage thumbnail_;
    QRect stalePicture_;
    QRect staleThumbnail_;
};

} // namespace surefoot::mines
