#include "mines/view/board_view.h"

#include "mines/view/minimap.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <array>
#include <cmath>

namespace surefoot::mines {
namespace {

/// The space around the board, in logical pixels: with a fixed tile size, and at least and at most
/// when it is fitted.
constexpr double kSlimMargin = 6;
constexpr double kLeastMargin = 4;
constexpr double kMostMargin = 36;
/// Spare pixels, without which rounding inside QGraphicsView brings on the scroll bars.
constexpr int kRoundingRoom = 2;
/// The smallest tile of a fitted large board. Below it, a part is shown at the comfortable size.
constexpr double kSmallestFittedTile = 15;
constexpr double kComfortableTile = 26;
/// How much larger the tiles must become for a board to turn.
constexpr double kGainWorthTurning = 1.15;
constexpr int kLongestSideWithoutMinimap = 60;

bool isTallLevel(Grid grid) {
    return std::ranges::any_of(std::array{Level::Easy, Level::Medium, Level::Hard},
                               [grid](Level level) { return sizeOf(level)->grid == grid; });
}

/// Whether a board is no larger than Expert, either way up. That takes in every level.
bool isAlwaysFitted(Grid grid) {
    const Grid expert = sizeOf(Level::Expert)->grid;
    return std::max(grid.width, grid.height) <= expert.width &&
           std::min(grid.width, grid.height) <= expert.height;
}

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
    connect(board, &BoardScene::rebuilt, this, &BoardView::placeBoard);
    placeBoard();
}

void BoardView::placeBoard() {
    seen_ = false;
    if (const Grid grid = board_->model().game().grid(); std::exchange(grid_, grid) != grid) {
        placeOfPlay_ = board_->geometry().sceneArea().center();
        placeMinimap();
        resetZoom();
    } else if (shouldTurn() != isTurned()) {
        resetZoom();
    }
    emit boardPlaced();
}

// Gives a large board's minimap a strip of its own, so that it never hides a tile.
void BoardView::placeMinimap() {
    const bool wanted = std::max(grid_.width, grid_.height) > kLongestSideWithoutMinimap;
    if (wanted && minimap_ == nullptr) {
        minimap_ = new Minimap(*board_, *this);
    }
    if (const QMargins margins = inset_ + QMargins(0, 0, wanted ? minimap_->width() : 0, 0);
        viewportMargins() != margins) {
        setViewportMargins(margins);
    }
    if (minimap_ != nullptr) {
        minimap_->setVisible(wanted);
        minimap_->setGeometry(viewport()->width(), inset_.top(), minimap_->width(),
                              viewport()->height());
    }
}

void BoardView::setInset(QMargins inset) {
    if (std::exchange(inset_, inset) != inset) {
        placeMinimap();
        resetZoom();
    }
}

void BoardView::forceTurn(bool turned) {
    if (std::exchange(forcedTurn_, turned) != turned) {
        resetZoom();
    }
}

void BoardView::setFixedTileSize(int size, bool mayShrink) {
    if (size != fixedTileSize_ || mayShrink != mayShrink_) {
        fixedTileSize_ = size;
        mayShrink_ = mayShrink;
        resetZoom();
    }
}

QSize BoardView::wrappedSize() const {
    const double side =
        fixedTileSize_ > 0 ? pixelsFor(fixedTileSize_) / devicePixelRatio() : tileSize_;
    const QSizeF shown = BoardGeometry(isTurned(), grid_).shownSize();
    const auto around = [side](double tiles) {
        return static_cast<int>(std::ceil(tiles * side + 2 * kSlimMargin)) + kRoundingRoom;
    };
    return QSize(around(shown.width()), around(shown.height())).grownBy(viewportMargins() - inset_);
}

void BoardView::setTurning(bool allowed) {
    if (std::exchange(turningAllowed_, allowed) != allowed) {
        seen_ = false;
        resetZoom();
    }
}

void BoardView::zoomBy(double factor, QPointF anchor) {
    const double onePixel = 1 / devicePixelRatio();
    const double smallest = std::clamp(fittedTileSize(isTurned()), onePixel, double{kSmallestTile});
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

QPoint BoardView::scrollBy(QPointF distance) {
    panRemainder_ += distance;
    const QPoint whole = panRemainder_.toPoint();
    panRemainder_ -= whole;
    const auto scroll = [](QScrollBar& bar, int by) {
        const int wanted = bar.value() - by;
        bar.setValue(wanted);
        return bar.value() - wanted;
    };
    return {scroll(*horizontalScrollBar(), whole.x()), scroll(*verticalScrollBar(), whole.y())};
}

void BoardView::panBy(QPointF distance) {
    const QPoint beyond = scrollBy(distance);
    if (grid_.kind == GridKind::Torus) {
        torusRemainder_ += QPointF(beyond) / tileSize_;
        const QPoint steps = torusRemainder_.toPoint();
        torusRemainder_ -= steps;
        scrollTorus({steps.x(), steps.y()});
    }
}

void BoardView::scrollTorus(Point steps) {
    if (steps != Point()) {
        board_->setGeometry(board_->geometry().scrolledBy(steps));
        emit board_->tilesChanged();
        emit torusScrolled();
    }
}

bool BoardView::canPan() const {
    return grid_.kind == GridKind::Torus ||
           horizontalScrollBar()->maximum() > horizontalScrollBar()->minimum() ||
           verticalScrollBar()->maximum() > verticalScrollBar()->minimum();
}

void BoardView::bringIntoView(Point tile) {
    setPlaceOfPlay(tile);
    if (tileAt(centreOf(tile))) {
        ensureVisible(QRectF(placeOfPlay_ - QPointF(1.5, 1.5), QSizeF(3, 3)), 0, 0);
    } else {
        scrollBy(middle() - centreOf(tile));
    }
}

std::optional<Point> BoardView::tileAt(QPointF place) const {
    return QRectF(viewport()->rect()).contains(place)
               ? board_->geometry().tileAtSceneSpot(spotAt(place))
               : std::nullopt;
}

QPointF BoardView::centreOf(Point tile) const {
    return viewportTransform().map(board_->geometry().sceneCentreOf(tile));
}

double BoardView::margin() const {
    const QSize size = rect().marginsRemoved(inset_).size();
    return fixedTileSize_ > 0 ? kSlimMargin
                              : std::clamp(std::min(size.width(), size.height()) / 42.0,
                                           kLeastMargin, kMostMargin);
}

double BoardView::fittedTileSize(bool turned) const {
    const QSizeF shown = BoardGeometry(turned, grid_).shownSize();
    const QSizeF room =
        QSizeF(maximumViewportSize()) - QSizeF(1, 1) * (2 * margin() + kRoundingRoom);
    return std::min(room.width() / shown.width(), room.height() / shown.height());
}

int BoardView::pixelsFor(double tileSize) const {
    return std::max(1, static_cast<int>(tileSize * devicePixelRatio()));
}

bool BoardView::shouldTurn() const {
    if (forcedTurn_) {
        return *forcedTurn_ && grid_.isSquare();
    }
    const MinesModel& model = board_->model();
    if (!turningAllowed_ || !isTallLevel(grid_) || model.kind() == BoardKind::Analysis) {
        return false;
    }
    if (seen_ && (model.record().phase() != Phase::Ready || model.pendingDig())) {
        return isTurned();
    }
    const double upright = fittedTileSize(false);
    const double turned = fittedTileSize(true);
    if (fixedTileSize_ > 0) {
        const int pixels = pixelsFor(fixedTileSize_);
        return pixelsFor(upright) < pixels && pixelsFor(turned) >= pixels;
    }
    return std::min<double>(turned, kLargestTile) >= upright * kGainWorthTurning;
}

double BoardView::wantedTileSize() const {
    if (zoomedTileSize_) {
        return *zoomedTileSize_;
    }
    const double fitted = fittedTileSize(isTurned());
    if (fixedTileSize_ > 0) {
        const bool shrinks = mayShrink_ && fitted >= kSmallestFittedTile &&
                             pixelsFor(fitted + 1e-6) < pixelsFor(fixedTileSize_);
        return shrinks ? fitted : fixedTileSize_;
    }
    return fitted < kSmallestFittedTile && !isAlwaysFitted(grid_)
               ? kComfortableTile
               : std::min<double>(fitted, largestFitted_ > 0
                                              ? largestFitted_ * std::min(width(), height())
                                              : kLargestTile);
}

void BoardView::rescale(QPointF spot, QPointF place) {
    if (scene() == nullptr) {
        return;
    }
    const bool turns = shouldTurn() != isTurned();
    if (turns) {
        board_->setGeometry(BoardGeometry(!isTurned(), grid_));
    }
    lastMiddle_ = middle();
    scaledForRatio_ = devicePixelRatio();
    const int pixels = pixelsFor(wantedTileSize());
    tileSize_ = pixels / scaledForRatio_;
    board_->setPixels(pixels, qRound(std::clamp(margin() * 0.42, 3.0, 10.0) * scaledForRatio_));
    const double border = margin() / tileSize_;
    // Nudges the board by a hundredth of a pixel, or Qt may truncate it a whole one off centre.
    const QPointF nudge = QPointF(-0.01, -0.01) / tileSize_;
    setSceneRect(board_->geometry()
                     .sceneArea()
                     .adjusted(-border, -border, border, border)
                     .translated(nudge));
    setTransform(board_->geometry().toShown() * QTransform::fromScale(tileSize_, tileSize_));
    scrollBy(place - viewportTransform().map(spot));
    if (turns) {
        emit turnedChanged();
    }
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
    // Catches a move to a screen of another scale, for which Qt 6.4 sends a widget no event.
    if (scaledForRatio_ != devicePixelRatio()) {
        rescale(spotAt(middle()), middle());
    }
    if (minimap_ != nullptr && std::exchange(mapped_, viewportTransform()) != viewportTransform()) {
        minimap_->update(0, 0, minimap_->width(), minimap_->width());
    }
    seen_ = seen_ || (scene() != nullptr && !board_->tilePainter().covered);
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
    // Repaints everything: Qt would copy the old picture along, which leaves seams at a fractional
    // scale.
    const ViewportUpdateMode mode = viewportUpdateMode();
    setViewportUpdateMode(FullViewportUpdate);
    QGraphicsView::scrollContentsBy(dx, dy);
    setViewportUpdateMode(mode);
}

} // namespace surefoot::mines
