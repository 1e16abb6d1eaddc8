#include "mines/speed/board_parts.h"

namespace surefoot::mines {
namespace {

/// Goes from `first` to each neighbour for which `enter` says so, and on from there.
template <typename Enter>
void spreadFrom(Grid grid, int first, Enter enter) {
    for (std::vector<int> pending{first}; !pending.empty();) {
        const int tile = pending.back();
        pending.pop_back();
        grid.forEachNeighbour(tile, [&](int other) {
            if (enter(other)) {
                pending.push_back(other);
            }
        });
    }
}

} // namespace

BoardParts::BoardParts(const Layout& layout) : grid_(layout.grid()), parts_(grid_.tileCount()) {
    for (int tile = 0; tile < grid_.tileCount(); ++tile) {
        parts_[tile] = layout.hasMine(tile) ? kMine : kLone;
    }
    for (int first = 0; first < grid_.tileCount(); ++first) {
        if (!isLone(first) || !layout.isZero(first)) {
            continue;
        }
        const int opening = parts_[first] = openingCount();
        firstZeros_.push_back(first);
        spreadFrom(grid_, first, [&](int tile) {
            return isLone(tile) && (parts_[tile] = layout.isZero(tile) ? opening : kRim) != kRim;
        });
    }
    loneCount_ = static_cast<int>(std::ranges::count(parts_, kLone));
}

int BoardParts::islandCount() const {
    std::vector<bool> seen(parts_.size());
    const auto enter = [&](int tile) {
        const bool isNew = isLone(tile) && !seen[tile];
        seen[tile] = true;
        return isNew;
    };
    int islands = 0;
    for (int tile = 0; tile < grid_.tileCount(); ++tile) {
        if (enter(tile)) {
            ++islands;
            spreadFrom(grid_, tile, enter);
        }
    }
    return islands;
}

} // namespace surefoot::mines
