#include "mines/view/overview.h"

#include <array>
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
    if (stale.isEmpty()) {
        return picture_;
    }
    // Looks up the colours of open and bare tiles, which are nearly all.
    std::array<QRgb, 9> opened{};
    for (std::size_t number = 0; number < opened.size(); ++number) {
        opened[number] = sprites_.flatColour(openLook(static_cast<int>(number)), {});
    }
    const QRgb bare = sprites_.flatColour({}, {});
    const Position& position = game_.position();
    const bool hidesMines = !game_.isOver();
    const std::optional<Point> start = game_.layout() ? game_.layout()->start() : std::nullopt;
    for (int y = stale.top(); y <= stale.bottom(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(picture_.scanLine(y));
        for (int x = stale.left(), tile = grid.indexOf({x, y}); x <= stale.right(); ++x, ++tile) {
            if (position.isOpen(tile)) {
                line[x] = opened[position.number(tile)];
            } else if (hidesMines && position.isDiggable(tile) && start != Point{x, y}) {
                line[x] = bare;
            } else {
                line[x] = sprites_.flatColour(lookOf(game_, tile), {x, y});
            }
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
