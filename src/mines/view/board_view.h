#pragma once

#include "mines/view/board_scene.h"

#include <QGraphicsView>

#include <optional>

namespace surefoot::mines {

/// Shows the board: it fits, turns, zooms and pans, with tiles of whole device pixels. Tiles and
/// spots are in the board's coordinates, however it is shown.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr int kSmallestTile = 12;
    static constexpr int kLargestTile = 256;

    explicit BoardView(QWidget* parent = nullptr);

    void setBoard(BoardScene* board);
    /// Sets a tile's side in logical pixels; 0 fits the board to the window. With `mayShrink`, a
    /// board that is a little too large is fitted all the same.
    void setFixedTileSize(int size, bool mayShrink = false);
    /// The size of this widget that just holds the board, as it lies now, at the fixed tile size.
    /// With none fixed, it is at the present size.
    QSize wrappedSize() const;

    /// Keeps a fitted tile within this share of the view's shorter side.
    void limitFittedTiles(double share) { largestFitted_ = share; }
    /// Leaves so much of this widget free for others to stand on.
    void setInset(QMargins inset);

    /// Lets a tall level lie on its side where that gives clearly larger tiles. Once a game has
    /// been seen under way, nothing turns it but a change to this.
    void setTurning(bool allowed);
    /// Has it lie one way, whatever that gives.
    void forceTurn(bool turned);
    bool isTurned() const { return scene() != nullptr && board_->geometry().isTurned(); }
    /// A tile's column and row on the screen.
    Point shownPlaceOf(Point tile) const { return board_->geometry().shownPlaceOf(tile); }

    /// Zooms, and keeps the spot under `anchor` where it is.
    void zoomBy(double factor, QPointF anchor);
    /// Zooms around the keyboard cursor if it shows, or else the middle.
    void zoomBy(double factor);
    /// Goes back to the usual size, around the place of play.
    void resetZoom();
    void setPlaceOfPlay(Point tile) { placeOfPlay_ = board_->geometry().sceneCentreOf(tile); }
    /// A torus goes on round where the view ends.
    void panBy(QPointF distance);
    void scrollTorus(Point steps);
    bool canPan() const;
    /// Scrolls a tile into view: to the middle, if it was out of sight.
    void bringIntoView(Point tile);

    /// A tile's side in logical pixels.
    double tileSize() const { return tileSize_; }
    /// The tile at a place in the viewport; empty off the board, and outside the viewport.
    std::optional<Point> tileAt(QPointF place) const;
    QPointF centreOf(Point tile) const;
    /// The spot at a place in the viewport, in the scene's units.
    QPointF spotAt(QPointF place) const { return viewportTransform().inverted().map(place); }

signals:
    /// A new game has been fitted to the view.
    void boardPlaced();
    void turnedChanged();
    void torusScrolled();

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void placeMinimap();
    void placeBoard();
    /// Returns the part of the distance that the scroll bars could not take.
    QPoint scrollBy(QPointF distance);
    double margin() const;
    /// The largest side of a tile, in logical pixels, at which the whole board is in view.
    double fittedTileSize(bool turned) const;
    /// Rounds a tile's side down to whole device pixels.
    int pixelsFor(double tileSize) const;
    bool shouldTurn() const;
    double wantedTileSize() const;
    QPointF middle() const { return QRectF(viewport()->rect()).center(); }
    /// Takes up the wanted turn and tile size, with a spot of the scene at a place in the viewport.
    void rescale(QPointF spot, QPointF place);

    BoardScene* board_ = nullptr;
    /// The minimap, which is made for the first large board.
    QWidget* minimap_ = nullptr;
    /// The view that the minimap last framed.
    QTransform mapped_;
    Grid grid_;
    QMargins inset_;
    std::optional<bool> forcedTurn_;
    bool turningAllowed_ = false;
    /// This game has been painted uncovered.
    bool seen_ = false;
    double tileSize_ = 1;
    int fixedTileSize_ = 0;
    bool mayShrink_ = false;
    double largestFitted_ = 0;
    /// The size that zooming chose. It is unrounded, so that small steps of a pinch add up.
    std::optional<double> zoomedTileSize_;
    double scaledForRatio_ = 0;
    QPointF placeOfPlay_;
    QPointF lastMiddle_;
    QPointF panRemainder_;
    /// Less than a tile, by which a torus is yet to scroll.
    QPointF torusRemainder_;
};

} // namespace surefoot::mines
