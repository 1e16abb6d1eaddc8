#include "mines/view/board_scene.h"

#include "mines/view/board_frame.h"
#include "mines/view/tile_item.h"
#include "presentation/backdrop.h"
#include "presentation/sprites.h"

#include <QGraphicsView>
#include <QPainter>

namespace surefoot::mines {
namespace {

/// The most tiles that get an item each. Past this an item holds a block of them, since each costs
/// time in every frame and hundreds of bytes.
constexpr int kMostSingleItems = 2500;
constexpr int kBlockSide = 32;

} // namespace

BoardScene::BoardScene(const MinesModel& model, TimeSource now, QObject* parent)
    : QGraphicsScene(parent),
      model_(model),
      overview_(model.game(), sprites_),
      effects_(std::move(now)),
      boardEffects_(model.game(), sprites_, effects_),
      tilePainter_(model.game(), sprites_, boardEffects_, overview_),
      annotationPainter_(model.game(), sprites_) {
    setItemIndexMethod(NoIndex);
    connect(&model, &MinesModel::gameReset, this, &BoardScene::rebuild);
    connect(&model, &MinesModel::tilesRevealed, this, &BoardScene::show);
    connect(&model, &MinesModel::tileFlagged, this, &BoardScene::show);
    connect(&model, &MinesModel::gameStarted, this, [this] {
        repaintAround(tilesInView()); // Removes the mark on the start.
    });
    connect(&model.clock(), &GameClock::pausedChanged, this, [this](bool paused) {
        tilePainter_.covered = paused;
        emit tilesChanged();
        boardEffects_.clear();
        repaintAll();
    });
    connect(&model, &MinesModel::gameJumped, this, [this] {
        boardEffects_.clear();
        markChanged(allTiles());
        repaintAll();
    });
    connect(&effects_, &Effects::frame, this, &BoardScene::showFrame);
    rebuild();
}

void BoardScene::setTheme(const Theme& theme) {
    sprites_.setTheme(theme);
    markChanged(allTiles());
    repaintAll();
}

void BoardScene::setPixels(int tile, int frame) {
    sprites_.setPixels(tile);
    framePixels_ = frame;
}

void BoardScene::setGeometry(BoardGeometry geometry) {
    sprites_.setGeometry(geometry);
    boardEffects_.clear();
    repaintAll();
}

void BoardScene::setComforts(Comforts comforts) {
    if (std::exchange(tilePainter_.comforts, comforts) != comforts) {
        repaintAll();
    }
}

void BoardScene::setDecor(Decor decor) {
    if (decor != tilePainter_.decor) {
        tilePainter_.decor = std::move(decor);
        repaintAll();
    }
}

void BoardScene::setMotion(bool enabled) {
    if (enabled != effects_.isEnabled()) {
        effects_.setEnabled(enabled);
        boardEffects_.clear();
        repaintAll();
    }
}

void BoardScene::setPointing(const Pointing& pointing) {
    if (pointing == tilePainter_.pointing) {
        return;
    }
    for (const Pointing& each : {std::exchange(tilePainter_.pointing, pointing), pointing}) {
        if (!grid_.isSquare() || !tilePainter_.decor.isEmpty()) {
            repaintAll();
            continue;
        }
        for (const int index : each.pressed) {
            const Point tile = grid_.pointOf(index);
            update(tile.x, tile.y, 1, 1);
        }
        if (each.hover) {
            update(each.hover->x, each.hover->y, 1, 1);
        }
        if (each.outlined) {
            repaintAround({each.outlined->x - 1, each.outlined->y - 1, 3, 3});
        }
        if (each.cursor) {
            repaintAround({each.cursor->x, each.cursor->y, 1, 1});
        }
    }
}

void BoardScene::setAnnotations(Annotations annotations) {
    if (annotations != annotationPainter_.annotations) {
        annotationPainter_.annotations = std::move(annotations);
        repaintAll();
    }
}

void BoardScene::setPointerPath(PointerPath path) {
    const QRectF changed = pointerPath_.bounds(tileSize()) | path.bounds(tileSize());
    pointerPath_ = std::move(path);
    if (!changed.isEmpty()) {
        grid_.isSquare() ? update(changed) : repaintAll();
    }
}

double BoardScene::tileSize() const {
    return views().isEmpty() ? 1 : (geometry().toBoard() * views().first()->transform()).m11();
}

void BoardScene::alignToBoard(QPainter& painter) const {
    alignToDevicePixels(painter);
    const QPointF shake = effects_.shakeOffset() * painter.device()->devicePixelRatio();
    painter.translate(shake.toPoint());
}

void BoardScene::rebuild() {
    tilePainter_.pointing = {};
    tilePainter_.decor = {};
    annotationPainter_.annotations = {};
    boardEffects_.clear();
    if (std::exchange(grid_, model_.game().grid()) != model_.game().grid()) {
        clear();
        sprites_.setGeometry(BoardGeometry(geometry().isTurned() && grid_.isSquare(), grid_));
        const int side = grid_.tileCount() <= kMostSingleItems ? 1 : kBlockSide;
        for (int y = 0; y < grid_.height; y += side) {
            for (int x = 0; x < grid_.width; x += side) {
                addItem(new TileItem(*this, QRect(x, y, side, side) & allTiles()));
            }
        }
        setSceneRect(geometry().sceneArea());
    }
    markChanged(allTiles());
    emit rebuilt();
    repaintAll();
}

void BoardScene::show(const Change& change) {
    const bool hasArt = sprites_.pixels() >= TilePainter::kFewestPixelsForArt;
    boardEffects_.show(change, !hasArt
                                   ? QRect()
                                   : (geometry().isTorus() && grid_.tileCount() <= kMostSingleItems
                                          ? allTiles()
                                          : tilesInView()));
    if (model_.game().isOver()) {
        markChanged(allTiles());
        repaintAll();
        return;
    }
    QRect changed(change.move.tile.x, change.move.tile.y, 1, 1);
    for (const int index : change.opened) {
        const Point tile = grid_.pointOf(index);
        if (!changed.contains(tile.x, tile.y)) {
            changed |= QRect(tile.x, tile.y, 1, 1);
        }
    }
    markChanged(changed);
    repaintAround(changed);
}

void BoardScene::showFrame(const QRectF& changed, bool shaken) {
    repaintAround(boardEffects_.takeChangedTiles());
    const QRectF shownArea = changed | boardEffects_.takeFireworksArea();
    if (shaken) {
        repaintAll();
    } else if (!shownArea.isEmpty()) {
        update(geometry().toBoard().mapRect(shownArea));
    }
}

// Repaints the tiles and their neighbours, whose grass edges and comforts depend on them.
void BoardScene::repaintAround(const QRect& tiles) {
    if (!tiles.isEmpty()) {
        // Off squares, a neighbour may be anywhere.
        grid_.isSquare() ? update(tiles.adjusted(-1, -1, 1, 1)) : repaintAll();
    }
}

void BoardScene::markChanged(const QRect& tiles) {
    overview_.touch(tiles);
    emit tilesChanged();
}

void BoardScene::repaintAll() {
    for (QGraphicsView* view : views()) {
        view->viewport()->update();
    }
}

QRect BoardScene::tilesInView() const {
    QRect tiles;
    for (const QGraphicsView* view : views()) {
        tiles |= view->mapToScene(view->viewport()->rect()).boundingRect().toAlignedRect();
    }
    return tiles & allTiles();
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    if (tilePainter_.isRectangle() && QRectF(allTiles()).contains(exposed) &&
        effects_.shakeStrength() == 0) {
        return;
    }
    if (!views().isEmpty()) {
        const QGraphicsView& view = *views().first();
        painter->save();
        painter->setWorldTransform(view.viewportTransform().inverted(), true);
        paintBackdrop(*painter, view.viewportTransform().mapRect(exposed).toAlignedRect(), theme(),
                      view.viewport()->mapTo(view.window(), QPoint()));
        painter->restore();
    }
    painter->save();
    alignToBoard(*painter);
    // Cuts the frame off far outside the screen, because huge shapes are slow to fill.
    const QRectF nearby =
        painter->deviceTransform().inverted().mapRect(QRectF(-200, -200, 2e4, 2e4));
    if (geometry().isTorus()) {
        tilePainter_.paintFarEdges(*painter);
    }
    if (tilePainter_.isRectangle()) {
        paintBoardFrame(*painter, QRectF(sprites_.pixelsOf(allTiles())) & nearby,
                        geometry().isTorus() ? std::max(1, framePixels_ / 3) : framePixels_,
                        theme());
    } else {
        tilePainter_.paintBed(*painter, exposed.toAlignedRect().adjusted(-1, -1, 1, 1) & allTiles(),
                              std::min(framePixels_, sprites_.pixels() / 12 + 1));
    }
    painter->restore();
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& exposed) {
    painter->save();
    alignToBoard(*painter);
    const QRect tiles = exposed.toAlignedRect().adjusted(-1, -1, 1, 1) & allTiles();
    tilePainter_.paintExplodedRings(*painter); // Under the review's badges.
    if (!tilePainter_.covered) {
        annotationPainter_.paint(*painter, tiles);
    }
    tilePainter_.paintRings(*painter);
    painter->scale(sprites_.pixels(), sprites_.pixels());
    effects_.particles().paint(*painter, effects_.frameTime());
    boardEffects_.fireworks().paint(*painter, effects_.frameTime());
    pointerPath_.paint(*painter, tileSize(), geometry());
    painter->restore();
}

} // namespace surefoot::mines
