#pragma once

#include "core/random.h"
#include "mines/rules/board_size.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace surefoot::mines {

/// Where the mines are, and the number that each tile would show.
class Layout {
public:
    /// A board with no mines yet.
    explicit Layout(Grid grid) : grid_(grid), tiles_(grid.tileCount()) {}

    bool operator==(const Layout&) const = default;

    Grid grid() const { return grid_; }
    int mineCount() const { return mineCount_; }
    BoardSize size() const { return {grid_, mineCount_}; }

    bool hasMine(int tile) const { return tiles_[tile] >= kMineBit; }
    int number(int tile) const { return tiles_[tile] % kMineBit; }
    bool isZero(int tile) const { return tiles_[tile] == 0; }
    void setMine(int tile, bool mine);

    /// The safe tile that must be dug first, if there is one.
    std::optional<Point> start() const { return start_; }
    void setStart(std::optional<Point> start) { start_ = start; }

private:
    static constexpr int kMineBit = 16;

    Grid grid_;
    std::vector<std::uint8_t> tiles_;
    int mineCount_ = 0;
    std::optional<Point> start_;
};

/// Uniform among the layouts that keep the first dig's promise. The mines must fit.
Layout randomLayout(BoardSize size, Point start, FirstClick firstClick, Random& random);

} // namespace surefoot::mines
