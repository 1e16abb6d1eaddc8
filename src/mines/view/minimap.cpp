#include "mines/view/minimap.h"

#include "mines/view/board_view.h"
#include "presentation/backdrop.h"

#include <QMouseEvent>
#include <QPainter>

namespace surefoot::mines {
namespace {

constexpr int kMinimapRim = 8;

} // namespace

Minimap::Minimap(BoardScene& scene, BoardView& view) : QWidget(&view), scene_(scene), view_(view) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(Overview::kThumbnailSide + 2 * kMinimapRim);
    connect(&scene, &BoardScene::tilesChanged, this, [this] { update(0, 0, width(), width()); });
}

QTransform Minimap::mapping() const {
    const QSize tiles = scene_.allTiles().size();
    const double scale =
        static_cast<double>(Overview::kThumbnailSide) / std::max(tiles.width(), tiles.height());
    return QTransform::fromTranslate((width() - tiles.width() * scale) / 2, kMinimapRim)
        .scale(scale, scale);
}

void Minimap::paintEvent(QPaintEvent* event) {
    const Theme& theme = scene_.theme();
    QPainter painter(this);
    paintBackdrop(painter, event->rect(), theme, mapTo(window(), QPoint()));
    const QRectF board = mapping().mapRect(QRectF(scene_.allTiles()));
    painter.fillRect(board.adjusted(-2, -2, 2, 2), theme.frame);
    if (scene_.tilePainter().covered) {
        painter.fillRect(board, theme.closed);
    } else {
        // A torus that was scrolled shows in four pieces.
        const Point first = scene_.geometry().placeOf({});
        painter.setClipRect(board);
        for (int piece = 0; piece < (first == Point() ? 1 : 4); ++piece) {
            const QRect tiles = scene_.allTiles();
            painter.drawImage(
                mapping().mapRect(QRectF(tiles.translated(first.x - piece % 2 * tiles.width(),
                                                          first.y - piece / 2 * tiles.height()))),
                scene_.overview().thumbnail());
        }
        painter.setClipping(false);
    }
    const QRectF inView =
        mapping().mapRect(
            QRectF(view_.spotAt({}), view_.spotAt(view_.viewport()->rect().bottomRight()))) &
        board;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, width] : {std::pair{theme.cursorOutline, 4}, {theme.cursor, 2}}) {
        painter.setPen(QPen(colour, width));
        painter.drawRoundedRect(inView.adjusted(-1, -1, 1, 1), 2, 2);
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    if (event->position().y() < width()) {
        mouseMoveEvent(event);
    } else {
        event->ignore();
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    view_.centerOn(mapping().inverted().map(event->position()));
}

} // namespace surefoot::mines
