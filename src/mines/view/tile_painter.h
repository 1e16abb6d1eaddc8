#pragma once

#include "mines/view/board_effects.h"
#include "mines/view/comforts.h"
#include "mines/view/decor.h"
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
    /// The number whose neighbours are outlined.
    std::optional<Point> outlined;

    bool operator==(const Pointing&) const = default;
};

void paintRing(QPainter& painter, const QRect& square, const QColor& colour, const QColor& outline);
/// In bold, and `share` of the area high.
void paintLabel(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
                double share);
/// Draws a picture that has one pixel a tile over `tiles`, from its `part` that shows them.
void paintPixelsAsTiles(QPainter& painter, const TileSprites& sprites, const QRect& tiles,
                        const QImage& picture, const QRect& part);

/// Draws tiles in device pixels, from the board's top left corner.
class TilePainter {
public:
    /// The smallest tile that is drawn with art. Smaller ones are flat squares.
    static constexpr int kFewestPixelsForArt = 8;

    TilePainter(const Game& game, TileSprites& sprites, const BoardEffects& effects,
                Overview& overview)
        : game_(game), sprites_(sprites), effects_(effects), overview_(overview) {}

    /// The tiles at these places of the scene.
    void paint(QPainter& painter, const QRect& places) const;
    /// Whether the tiles fill a rectangle, and nothing shows between them.
    bool isRectangle() const { return decor.isEmpty() && !sprites_.geometry().isHex(); }
    /// Otherwise they lie on a bed of their own shape, which reaches `rim` pixels beyond them.
    void paintBed(QPainter& painter, const QRect& places, int rim) const;
    /// The faint copies of a torus's far edges.
    void paintFarEdges(QPainter& painter) const;
    /// Draws the rings around a number's neighbours and the keyboard cursor.
    void paintRings(QPainter& painter) const;
    void paintExplodedRings(QPainter& painter) const;

    /// The state that a number is drawn in, as far as the comforts show it.
    NumberState shownStateOf(int tile) const;

    Pointing pointing;
    Comforts comforts;
    Decor decor;
    /// Every tile looks unopened, as in a pause.
    bool covered = false;

private:
    TileLook look(int tile) const;
    bool looksUndug(Point tile) const;
    void paintFlat(QPainter& painter, const QRect& tiles) const;
    void paintTile(QPainter& painter, Point tile) const;
    void paintNeighbourOutline(QPainter& painter, Point tile) const;
    void paintEdges(QPainter& painter, Point tile) const;

    const Game& game_;
    TileSprites& sprites_;
    const BoardEffects& effects_;
    Overview& overview_;
};

} // namespace surefoot::mines
