#pragma once

#include "mines/solver/knowledge.h"

#include <span>
#include <vector>

namespace surefoot::mines {

/// Walks the tiles that known mines wall in.
class PocketFinder {
public:
    /// `knowledge` outlives this.
    explicit PocketFinder(const Knowledge& knowledge);

    /// `first` is unknown. Seeds depend on the order in which the tiles are reached.
    void find(Cell first);

    /// The pocket with its walls.
    std::span<const Cell> cells() const { return std::span(cells_).first(cellCount_); }
    /// The mines of its walls that touch an open tile.
    std::span<const Cell> doors() const { return doors_; }

private:
    using Steps = std::array<int, 8>;

    const Knowledge& knowledge_;
    /// For each ring, the steps to its tiles.
    std::array<Steps, 256> stepsOf_{};
    /// The padding of the grid leaves room for eight more than a pocket can hold.
    std::vector<Cell> cells_;
    std::size_t cellCount_ = 0;
    std::vector<Cell> doors_;
    /// For each cell: 1 if it is on the board and has not been reached.
    std::vector<std::uint8_t> fresh_;
};

} // namespace surefoot::mines
