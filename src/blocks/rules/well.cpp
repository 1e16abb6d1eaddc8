#include "blocks/rules/well.h"

namespace surefoot::blocks {

Piece entering(Shape shape) {
    const Piece piece{shape, 0, {3, 0}};
    return piece.moved({0, kWellHeight - piece.lowestRow()});
}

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

std::optional<Turn> Well::turned(const Piece& piece, int way) const {
    const std::array<Point, 5> kicks = kicksOf(piece, way);
    for (int place = 0; place < std::ssize(kicks); ++place) {
        if (const Piece tried = piece.turned(way).moved(kicks[place]); fits(tried)) {
            return Turn{tried, place};
        }
    }
    return std::nullopt;
}

int Well::wayOfHalfTurn(const Piece& piece) const {
    for (const int way : {1, -1}) {
        if (const std::optional<Turn> first = turned(piece, way);
            first && turned(first->piece, way)) {
            return way;
        }
    }
    return 0;
}

int Well::holes() const {
    int count = 0;
    for (int x = 0; x < kWellWidth; ++x) {
        bool covered = false;
        for (int y = kRows - 1; y >= 0; --y) {
            covered = covered || rows_[y][x];
            count += covered && !rows_[y][x] ? 1 : 0;
        }
    }
    return count;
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
