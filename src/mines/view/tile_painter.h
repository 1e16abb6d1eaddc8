#pragma once

#include "mines/view/board_effects.h"
#include "mines/view/overview.h"

#include <QRect>

#include <optional>
#include <vector>

class QPainter;

namespace surefoot::mines {

/// What the player's pointer, fingers and keys add to the picture.
struct Pointing {
    std::vector<int> pressed;
    std::optional<Point> hover;
    std::optional<Point> cursor;

    bool operator==(const Pointing&) const = default;
};

void paintRing(QPainter& painter, const QRect& square, const QColor& colour, const QColor& outline);

/// Draws tiles in device pixels, from the board's top left corner.
class TilePainter {
public:
    /// Smaller tiles are drawn as flat squares.
    static constexpr int kFewestPixelsForArt = 8;

    TilePainter(const Game& game, TileSprites& sprites, const BoardEffects& effects,
                Overview& overview)
        : game_(game), sprites_(sprites), effects_(effects), overview_(overview) {}

    void paint(QPainter& painter, const QRect& tiles) const;
    /// The rings around the keyboard cursor and the mine that was hit.
    void paintRings(QPainter& painter) const;

    Pointing pointing;
    /// Every tile looks unopened, as in a pause.
    bool covered = false;

private:
    TileLook look(int tile) const;
    bool looksUndug(Point tile) const;
    void paintFlat(QPainter& painter, const QRect& tiles) const;
    void paintTile(QPainter& painter, Point tile) const;
    void paintEdges(QPainter& painter, Point tile) const;

    const Game& game_;
    TileSprites& sprites_;
    const BoardEffects& effects_;
    Overview& overview_;
};

} // namespace surefoot::mines
