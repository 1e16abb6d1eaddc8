#include "mines/view/overview.h"

#include <utility>

namespace surefoot::mines {

void Overview::touch(const QRect& tiles) {
    stalePicture_ |= tiles;
    staleThumbnail_ |= tiles;
}

const QImage& Overview::picture() {
    const Grid grid = game_.grid();
    if (picture_.size() != QSize(grid.width, grid.height)) {
        picture_ = QImage(grid.width, grid.height, QImage::Format_RGB32);
        touch(picture_.rect());
    }
    const QRect stale = std::exchange(stalePicture_, {}) & picture_.rect();
    for (int y = stale.top(); y <= stale.bottom(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(picture_.scanLine(y));
        for (int x = stale.left(); x <= stale.right(); ++x) {
            line[x] = sprites_.flatColour(lookOf(game_, grid.indexOf({x, y})), {x, y});
        }
    }
    return picture_;
}

const QImage& Overview::thumbnail() {
    const QImage& whole = picture();
    const int block =
        (std::max(whole.width(), whole.height()) + kThumbnailSide - 1) / kThumbnailSide;
    const QSize size((whole.width() + block - 1) / block, (whole.height() + block - 1) / block);
    if (thumbnail_.size() != size) {
        thumbnail_ = QImage(size, QImage::Format_RGB32);
    }
    const QRect stale = std::exchange(staleThumbnail_, {}) & whole.rect();
    for (int row = stale.top() / block; row * block <= stale.bottom(); ++row) {
        for (int column = stale.left() / block; column * block <= stale.right(); ++column) {
            const QRect tiles = QRect(column * block, row * block, block, block) & whole.rect();
            int sums[3] = {};
            for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
                const auto* const line = reinterpret_cast<const QRgb*>(whole.constScanLine(y));
                for (int x = tiles.left(); x <= tiles.right(); ++x) {
                    sums[0] += qRed(line[x]);
                    sums[1] += qGreen(line[x]);
                    sums[2] += qBlue(line[x]);
                }
            }
            const int count = tiles.width() * tiles.height();
            thumbnail_.setPixel(column, row,
                                qRgb(sums[0] / count, sums[1] / count, sums[2] / count));
        }
    }
    return thumbnail_;
}

} // namespace surefoot::mines
