#include "blocks/rules/well.h"

namespace surefoot::blocks {

bool Well::isFilled(Point cell) const {
    return !Grid{kWellWidth, kRows}.contains(cell) || rows_[cell.y][cell.x];
}

bool Well::fits(const Piece& piece) const {
    const std::array<Point, 4> cells = piece.cells();
    return std::none_of(cells.begin(), cells.end(), [this](Point cell) { return isFilled(cell); });
}

Piece Well::dropped(Piece piece) const {
    while (fits(piece.moved({0, -1}))) {
        --piece.corner.y;
    }
    return piece;
}

std::vector<ClearedRow> Well::lock(const Piece& piece) {
    for (const Point cell : piece.cells()) {
        put(cell, piece.shape);
    }
    std::vector<ClearedRow> cleared;
    int kept = 0;
    for (int y = 0; y < kRows; ++y) {
        if (std::find(rows_[y].begin(), rows_[y].end(), std::nullopt) == rows_[y].end()) {
            cleared.push_back({y, rows_[y]});
        } else {
            rows_[kept++] = rows_[y];
        }
    }
    std::fill(rows_.begin() + kept, rows_.end(), Row());
    return cleared;
}

} // namespace surefoot::blocks
