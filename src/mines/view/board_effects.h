#pragma once

#include "mines/rules/game.h"
#include "mines/view/fireworks.h"
#include "mines/view/tile_sprites.h"
#include "presentation/effects.h"

#include <QHash>
#include <QRect>

namespace surefoot::mines {

/// Decides what moves when: ripples, flying turf, popping flags, and the two endings.
/// Only tiles in view are animated, so the cost does not grow with the board. Particles and
/// fireworks are placed in tiles as shown, so that they fall down the screen.
class BoardEffects {
public:
    static constexpr double kFloodShake = 4;
    static constexpr double kExplosionShake = 2 * kFloodShake;

    BoardEffects(const Game& game, const TileSprites& sprites, Effects& effects)
        : game_(game), sprites_(sprites), effects_(effects) {}

    void clear();
    /// Starts the animations of a move on the tiles `inView`.
    void show(const Change& change, const QRect& inView);

    /// How far a tile is from its covered look, below 0 while it waits to start, to its final
    /// look at 1.
    double progress(int tile) const {
        return animations_.isEmpty() ? 1 : progressOfAnimation(tile);
    }
    /// The tiles that may look different since the last call.
    QRect takeChangedTiles();

    void launchFireworks(const QRect& inView);
    const Fireworks& fireworks() const { return fireworks_; }
    /// Where the fireworks may have changed in this frame. It drops them once they are over.
    QRectF takeFireworksArea();

private:
    struct Animation {
        Milliseconds start = 0;
        Milliseconds duration = 0;
    };

    double progressOfAnimation(int tile) const;
    QPointF shownMiddleOf(Point tile) const;
    void animate(Point tile, Milliseconds delay, Milliseconds duration);
    void ripple(const Change& change, const QRect& inView);
    void explode(const Change& change, const QRect& inView);
    void celebrate(const Change& change, const QRect& inView);
    std::vector<Point> minesByDistance(Point from, const QRect& inView) const;

    const Game& game_;
    const TileSprites& sprites_;
    Effects& effects_;
    QHash<int, Animation> animations_;
    Fireworks fireworks_;
};

} // namespace surefoot::mines
