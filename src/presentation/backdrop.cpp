#include "presentation/backdrop.h"

#include "presentation/sprites.h"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace surefoot {
namespace {

/// In logical pixels.
constexpr int kBackdropCell = 64;
constexpr int kCellsAcrossSheet = 4;

QPixmap backdropSheet(const QString& path, const QColor& ground, int cellPixels) {
    const QString key = path + QString::number(cellPixels);
    QPixmap sheet;
    if (!QPixmapCache::find(key, &sheet)) {
        sheet = QPixmap(QSize(cellPixels, cellPixels) * kCellsAcrossSheet);
        sheet.fill(ground);
        QPainter painter(&sheet);
        QSvgRenderer(path).render(&painter);
        painter.end();
        QPixmapCache::insert(key, sheet);
    }
    return sheet;
}

/// A fixed number below `limit` for a cell, with no visible pattern.
int pickFor(int column, int row, int limit) {
    unsigned hash =
        static_cast<unsigned>(column) * 0x9e3779b1U + static_cast<unsigned>(row) * 0x85ebca77U;
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    return static_cast<int>((hash >> 12) % static_cast<unsigned>(limit));
}

} // namespace

void paintBackdrop(QPainter& painter, const QRect& area, const Theme& theme, QPoint origin) {
    const QString path = theme.spritePath("backdrop");
    if (path.isEmpty()) {
        painter.fillRect(area, theme.backdrop);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const int side = qRound(kBackdropCell * ratio);
    const QPixmap sheet = backdropSheet(path, theme.backdrop, side);
    const QRect pixels =
        QRectF(QPointF(area.topLeft() + origin) * ratio, QSizeF(area.size()) * ratio)
            .toAlignedRect();
    const auto cellAt = [side](int pixel) {
        return static_cast<int>(std::floor(double(pixel) / side));
    };
    painter.save();
    painter.translate(-origin);
    alignToDevicePixels(painter);
    for (int row = cellAt(pixels.top()); row * side <= pixels.bottom(); ++row) {
        // Each row is shifted by its own amount, or the columns would show.
        const int shift = pickFor(-1, row, kBackdropCell) * side / kBackdropCell;
        for (int column = cellAt(pixels.left() + shift); column * side - shift <= pixels.right();
             ++column) {
            const QRect cell(column * side - shift, row * side, side, side);
            const int pick = pickFor(column, row, kCellsAcrossSheet * kCellsAcrossSheet);
            const QPoint source = QPoint(pick % kCellsAcrossSheet, pick / kCellsAcrossSheet) * side;
            const QRect part = cell & pixels;
            painter.drawPixmap(part.topLeft(), sheet, part.translated(source - cell.topLeft()));
        }
    }
    painter.restore();
}

} // namespace surefoot
