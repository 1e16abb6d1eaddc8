#pragma once

#include "mines/view/board_scene.h"

#include <QGraphicsView>

#include <optional>

namespace surefoot::mines {

/// The window on the board: it fits, zooms and pans, with tiles of whole device pixels.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr int kSmallestTile = 12;
    static constexpr int kLargestTile = 128;

    explicit BoardView(QWidget* parent = nullptr);

    void setBoard(BoardScene* board);
    /// In logical pixels; 0 fits the board to the window.
    void setFixedTileSize(int size);

    /// Keeps the spot under `anchor` where it is.
    void zoomBy(double factor, QPointF anchor);
    /// Around the keyboard cursor if it shows, or else the middle.
    void zoomBy(double factor);
    /// Back to the usual size, around the place of play.
    void resetZoom();
    void setPlaceOfPlay(Point tile) { placeOfPlay_ = QPointF(tile.x + 0.5, tile.y + 0.5); }
    void panBy(QPointF distance);
    bool canPan() const;
    /// A tile that is out of sight comes to the middle.
    void bringIntoView(Point tile);

    /// In logical pixels.
    double tileSize() const { return transform().m11(); }
    /// Empty off the board, and outside the viewport.
    std::optional<Point> tileAt(QPointF place) const;
    QPointF centreOf(Point tile) const;
    /// In tiles from the board's corner.
    QPointF spotAt(QPointF place) const { return viewportTransform().inverted().map(place); }

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void placeMinimap();
    double fittedTileSize() const;
    double wantedTileSize() const;
    QPointF middle() const { return QRectF(viewport()->rect()).center(); }
    /// Takes up the wanted tile size, with a spot of the scene at a place in the viewport.
    void rescale(QPointF spot, QPointF place);

    BoardScene* board_ = nullptr;
    /// Made for the first large board.
    QWidget* minimap_ = nullptr;
    /// The view that the minimap last framed.
    QTransform mapped_;
    QSize shownTiles_;
    int fixedTileSize_ = 0;
    /// Unrounded, so that small steps of a pinch add up.
    std::optional<double> zoomedTileSize_;
    double scaledForRatio_ = 0;
    QPointF placeOfPlay_;
    QPointF lastMiddle_;
    QPointF panRemainder_;
};

} // namespace surefoot::mines
