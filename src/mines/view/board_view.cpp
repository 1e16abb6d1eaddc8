#include "mines/view/board_view.h"

#include "mines/view/minimap.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr double kBoardMargin = 14;
/// Below this a board is not fitted, but shown in part at the comfortable size.
constexpr double kSmallestFittedTile = 15;
constexpr double kComfortableTile = 26;
constexpr int kLongestSideWithoutMinimap = 60;

} // namespace

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setInteractive(false);
    setTransformationAnchor(NoAnchor);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setBoard(BoardScene* board) {
    board_ = board;
    setScene(board);
    const auto showNewBoard = [this] {
        if (std::exchange(shownTiles_, board_->allTiles().size()) != board_->allTiles().size()) {
            placeOfPlay_ = QRectF(board_->allTiles()).center();
            placeMinimap();
            resetZoom();
        }
    };
    connect(board, &BoardScene::rebuilt, this, showNewBoard);
    showNewBoard();
}

// It has a strip of its own, so that it never hides a tile.
void BoardView::placeMinimap() {
    const bool wanted =
        std::max(shownTiles_.width(), shownTiles_.height()) > kLongestSideWithoutMinimap;
    if (wanted && minimap_ == nullptr) {
        minimap_ = new Minimap(*board_, *this);
    }
    if (minimap_ != nullptr) {
        minimap_->setVisible(wanted);
        if (const int strip = wanted ? minimap_->width() : 0; viewportMargins().right() != strip) {
            setViewportMargins(0, 0, strip, 0);
        }
        minimap_->setGeometry(viewport()->width(), 0, minimap_->width(), viewport()->height());
    }
}

void BoardView::setFixedTileSize(int size) {
    if (std::exchange(fixedTileSize_, size) != size) {
        resetZoom();
    }
}

void BoardView::zoomBy(double factor, QPointF anchor) {
    const double onePixel = 1 / devicePixelRatio();
    const double smallest = std::clamp(fittedTileSize(), onePixel, double{kSmallestTile});
    zoomedTileSize_ = std::clamp(wantedTileSize() * factor, smallest, double{kLargestTile});
    rescale(spotAt(anchor), anchor);
}

void BoardView::zoomBy(double factor) {
    const std::optional<Point> cursor = board_->tilePainter().pointing.cursor;
    zoomBy(factor, cursor && tileAt(centreOf(*cursor)) ? centreOf(*cursor) : middle());
}

void BoardView::resetZoom() {
    zoomedTileSize_.reset();
    rescale(placeOfPlay_, middle());
}

void BoardView::panBy(QPointF distance) {
    panRemainder_ += distance;
    const QPoint whole = panRemainder_.toPoint();
    panRemainder_ -= whole;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - whole.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - whole.y());
}

bool BoardView::canPan() const {
    return horizontalScrollBar()->maximum() > horizontalScrollBar()->minimum() ||
           verticalScrollBar()->maximum() > verticalScrollBar()->minimum();
}

void BoardView::bringIntoView(Point tile) {
    setPlaceOfPlay(tile);
    if (tileAt(centreOf(tile))) {
        ensureVisible(tile.x - 1, tile.y - 1, 3, 3, 0, 0);
    } else {
        panBy(middle() - centreOf(tile));
    }
}

std::optional<Point> BoardView::tileAt(QPointF place) const {
    const QPointF spot = spotAt(place);
    const Point tile{static_cast<int>(std::floor(spot.x())),
                     static_cast<int>(std::floor(spot.y()))};
    const bool inside =
        QRectF(viewport()->rect()).contains(place) && board_->allTiles().contains(tile.x, tile.y);
    return inside ? std::optional(tile) : std::nullopt;
}

QPointF BoardView::centreOf(Point tile) const {
    return viewportTransform().map(QPointF(tile.x + 0.5, tile.y + 0.5));
}

double BoardView::fittedTileSize() const {
    const QSize room = maximumViewportSize();
    // Two pixels spare, or rounding inside QGraphicsView brings on the scroll bars.
    return std::min((room.width() - 2 * kBoardMargin - 2) / shownTiles_.width(),
                    (room.height() - 2 * kBoardMargin - 2) / shownTiles_.height());
}

double BoardView::wantedTileSize() const {
    if (zoomedTileSize_) {
        return *zoomedTileSize_;
    }
    if (fixedTileSize_ > 0) {
        return fixedTileSize_;
    }
    const double fitted = fittedTileSize();
    return fitted < kSmallestFittedTile ? kComfortableTile : std::min<double>(fitted, kLargestTile);
}

void BoardView::rescale(QPointF spot, QPointF place) {
    if (board_ == nullptr) {
        return;
    }
    lastMiddle_ = middle();
    scaledForRatio_ = devicePixelRatio();
    const int pixels = std::max(1, static_cast<int>(wantedTileSize() * scaledForRatio_));
    const double size = pixels / scaledForRatio_;
    const double margin = kBoardMargin / size;
    board_->setTilePixels(pixels);
    setSceneRect(QRectF(board_->allTiles()).adjusted(-margin, -margin, margin, margin));
    setTransform(QTransform::fromScale(size, size));
    panBy(place - viewportTransform().map(spot));
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    const QPointF spot = spotAt(lastMiddle_);
    QGraphicsView::resizeEvent(event);
    placeMinimap();
    rescale(spot, middle());
}

void BoardView::paintEvent(QPaintEvent* event) {
    // Qt 6.4 sends a widget no event when its window moves to a screen of another scale.
    if (scaledForRatio_ != devicePixelRatio()) {
        rescale(spotAt(middle()), middle());
    }
    if (minimap_ != nullptr && std::exchange(mapped_, viewportTransform()) != viewportTransform()) {
        minimap_->update(0, 0, minimap_->width(), minimap_->width());
    }
    QGraphicsView::paintEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
        return;
    }
    const QPointF distance =
        event->pixelDelta().isNull() ? event->angleDelta() * 0.8 : event->pixelDelta();
    const bool sideways = event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0;
    panBy(sideways ? distance.transposed() : distance);
}

void BoardView::scrollContentsBy(int dx, int dy) {
    // Qt would copy the old picture along, which leaves seams at a fractional scale.
    const ViewportUpdateMode mode = viewportUpdateMode();
    setViewportUpdateMode(FullViewportUpdate);
    QGraphicsView::scrollContentsBy(dx, dy);
    setViewportUpdateMode(mode);
}

} // namespace surefoot::mines
