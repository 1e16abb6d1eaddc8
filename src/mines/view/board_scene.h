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
    void setTilePixels(int pixels) { sprites_.setPixels(pixels); }
    void setMotion(bool enabled);
    void setPointing(const Pointing& pointing);
    void setAnnotations(Annotations annotations);
    void setPointerPath(PointerPath path);

    const MinesModel& model() const { return model_; }
    const Theme& theme() const { return sprites_.theme(); }
    Overview& overview() { return overview_; }
    Effects& effects() { return effects_; }
    const TilePainter& tilePainter() const { return tilePainter_; }
    const Annotations& annotations() const { return annotationPainter_.annotations; }
    const PointerPath& pointerPath() const { return pointerPath_; }
    QRect allTiles() const { return {0, 0, grid_.width, grid_.height}; }

    /// Takes a painter in scene units to device pixels from the board's corner, shake included.
    void alignToBoard(QPainter& painter) const;

signals:
    /// The items were laid out for a new game.
    void rebuilt();
    /// What the overview shows.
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
    void touch(const QRect& tiles);
    QRect tilesInView() const;
    /// In logical pixels.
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
};

} // namespace surefoot::mines
