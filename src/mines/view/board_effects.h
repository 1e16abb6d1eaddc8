#pragma once

#include "mines/rules/game.h"
#include "mines/view/tile_sprites.h"
#include "presentation/effects.h"

#include <QHash>
#include <QRect>

namespace surefoot::mines {

/// Decides what moves when: ripples, flying turf, popping flags, and the two endings.
/// Only tiles in view are animated, so the cost does not grow with the board.
class BoardEffects {
public:
    static constexpr double kFloodShake = 4;
    static constexpr double kExplosionShake = 2 * kFloodShake;

    BoardEffects(const Game& game, const TileSprites& sprites, Effects& effects)
        : game_(game), sprites_(sprites), effects_(effects) {}

    void clear();
    /// `inView` is in tiles.
    void show(const Change& change, const QRect& inView);

    /// How far a tile is from its covered look, below 0 while it waits its turn, to its final
    /// look at 1.
    double progress(int tile) const { return turns_.isEmpty() ? 1 : progressOfTurn(tile); }
    /// The tiles that may look different since the last call.
    QRect takeChangedTiles();

private:
    struct Turn {
        Milliseconds start = 0;
        Milliseconds duration = 0;
    };

    double progressOfTurn(int tile) const;
    void animate(Point tile, Milliseconds delay, Milliseconds duration);
    void ripple(const Change& change, const QRect& inView);
    void explode(const Change& change, const QRect& inView);
    void celebrate(const Change& change, const QRect& inView);
    std::vector<Point> minesByDistance(Point from, const QRect& inView) const;

    const Game& game_;
    const TileSprites& sprites_;
    Effects& effects_;
    QHash<int, Turn> turns_;
};

} // namespace surefoot::mines
