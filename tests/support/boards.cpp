#include "support/boards.h"

namespace surefoot::test {

using namespace mines;

namespace {

Grid gridOf(const Rows& rows) {
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

} // namespace

Layout layoutOf(const Rows& rows) {
    Layout layout(gridOf(rows));
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        const Point point = layout.grid().pointOf(tile);
        layout.setMine(tile, rows[point.y][point.x] == '*');
        if (rows[point.y][point.x] == 'S') {
            layout.setStart(point);
        }
    }
    return layout;
}

Position positionOf(const Rows& rows, int mines) {
    Position position({gridOf(rows), mines});
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        const Point point = position.grid().pointOf(tile);
        const char symbol = rows[point.y][point.x];
        if (symbol == 'F') {
            position.flag(tile);
        } else if (symbol == '?') {
            position.question(tile);
        } else if (symbol != '.') {
            position.open(tile, symbol - '0');
        }
    }
    return position;
}

Rows rowsOf(const Position& position) {
    Rows rows(position.grid().height);
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        char symbol = position.isFlagged(tile) ? 'F' : (position.isQuestioned(tile) ? '?' : '.');
        if (position.isOpen(tile)) {
            symbol = static_cast<char>('0' + position.number(tile));
        }
        rows[position.grid().pointOf(tile).y] += symbol;
    }
    return rows;
}

Sample randomSample(Random& random, int longestSide) {
    const Grid grid{1 + random.below(longestSide), 1 + random.below(longestSide)};
    const int minePercent = 8 + random.below(45);
    const int openPercent = 10 + random.below(70);
    Layout layout(grid);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        layout.setMine(tile, random.below(100) < minePercent);
    }
    Position position(layout.size());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (!layout.hasMine(tile) && random.below(100) < openPercent) {
            position.open(tile, layout.number(tile));
        }
    }
    return {layout, position};
}

Sample scatteredSample(Random& random, mines::BoardSize size, int percentOpen) {
    Sample sample{randomLayout(size, {}, mines::FirstClick::Safe, random), mines::Position(size)};
    for (int tile = 0; tile < size.grid.tileCount(); ++tile) {
        if (!sample.layout.hasMine(tile) && random.below(100) < percentOpen) {
            sample.position.open(tile, sample.layout.number(tile));
        }
    }
    return sample;
}

} // namespace surefoot::test
