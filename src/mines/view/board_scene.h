#pragma once

#include "mines/model/mines_model.h"
#include "mines/view/annotation_painter.h"
#include "mines/view/pointer_path.h"
#include "mines/view/tile_painter.h"

#include <QGraphicsScene>

namespace surefoot::mines {

/// The grid of tile items. It follows the model's signals, and repaints what they changed.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BoardScene(const MinesModel& model, TimeSource now = uptime,
                        QObject* parent = nullptr);

    void setTheme(const Theme& theme);
    /// Sets the side of a tile and the thickness of the frame, in device pixels.
    void setPixels(int tile, int frame);
    /// Sets where the tiles are drawn.
    void setGeometry(BoardGeometry geometry);
    void setComforts(Comforts comforts);
    /// For the present board. A new game drops it.
    void setDecor(Decor decor);
    void setMotion(bool enabled);
    void setPointing(const Pointing& pointing);
    void setAnnotations(Annotations annotations);
    void setPointerPath(PointerPath path);
    /// Sets off golden fireworks for a personal best, unless motion is reduced.
    void celebrateBest() { boardEffects_.launchFireworks(tilesInView()); }

    const MinesModel& model() const { return model_; }
    const Theme& theme() const { return sprites_.theme(); }
    const BoardGeometry& geometry() const { return sprites_.geometry(); }
    Overview& overview() { return overview_; }
    Effects& effects() { return effects_; }
    const TilePainter& tilePainter() const { return tilePainter_; }
    const Annotations& annotations() const { return annotationPainter_.annotations; }
    const PointerPath& pointerPath() const { return pointerPath_; }
    QRect allTiles() const { return {0, 0, grid_.width, grid_.height}; }

    /// Takes a painter in scene units to upright device pixels from the board's corner, shake
    /// included.
    void alignToBoard(QPainter& painter) const;

signals:
    /// The items were laid out for a new game.
    void rebuilt();
    /// What the overview shows has changed.
    void tilesChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void rebuild();
    void show(const Change& change);
    void showFrame(const QRectF& changed, bool shaken);
    void repaintAround(const QRect& tiles);
    void repaintAll();
    void markChanged(const QRect& tiles);
    QRect tilesInView() const;
    /// A tile's side in logical pixels.
    double tileSize() const;

    const MinesModel& model_;
    Grid grid_;
    TileSprites sprites_;
    Overview overview_;
    Effects effects_;
    BoardEffects boardEffects_;
    TilePainter tilePainter_;
    AnnotationPainter annotationPainter_;
    PointerPath pointerPath_;
    int framePixels_ = 0;
};

} // namespace surefoot::mines
