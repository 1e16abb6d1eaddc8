#pragma once

#include "mines/view/annotations.h"
#include "mines/view/tile_sprites.h"

#include <QHash>
#include <QPixmap>

class QPainter;

namespace surefoot::mines {

/// Draws annotations in device pixels, from the board's top left corner.
class AnnotationPainter {
public:
    AnnotationPainter(const Game& game, TileSprites& sprites) : game_(game), sprites_(sprites) {}

    void paint(QPainter& painter, const QRect& tiles);

    Annotations annotations;

private:
    QRect squareOf(int tile) const { return sprites_.squareOf(game_.grid().pointOf(tile)); }
    bool isNear(int tile, const QRect& tiles) const;
    void paintHeat(QPainter& painter, const QRect& tiles) const;
    void paintOdds(QPainter& painter, const QRect& tiles);
    QPixmap chip(const Verdict& verdict, bool exact, bool quiet);
    void outlineLit(QPainter& painter, const QRect& tiles) const;
    void paintArrow(QPainter& painter, int from, int to) const;
    void paintSign(QPainter& painter, const Annotations::Mark& mark) const;
    void paintDisc(QPainter& painter, const Annotations::Mark& mark) const;
    void paintBadge(QPainter& painter, const Annotations::Mark& mark) const;

    const Game& game_;
    TileSprites& sprites_;
    QHash<int, QPixmap> chips_;
    int chipPixels_ = 0;
};

/// What a tile's chance reads as: never 0 or 100 unless proved, and marked if it is an estimate.
QString chipText(double mineChance, bool exact);

} // namespace surefoot::mines
