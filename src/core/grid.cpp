#include "core/grid.h"

namespace surefoot {

std::array<int, 8> Grid::otherNeighboursOf(int index) const {
    const Point tile = pointOf(index);
    std::array<int, 8> neighbours{};
    for (int direction = 0; direction < 8; ++direction) {
        const std::optional<Point> other = neighbourOf(tile, direction);
        neighbours[direction] = other ? indexOf(*other) : tileCount();
    }
    if (kind == GridKind::Torus) {
        std::ranges::sort(neighbours);
    }
    return neighbours;
}

} // namespace surefoot
