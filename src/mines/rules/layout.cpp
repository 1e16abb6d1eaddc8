#include "mines/rules/layout.h"

#include <functional>
#include <numeric>
#include <utility>

namespace surefoot::mines {

void Layout::setMine(int tile, bool mine) {
    if (hasMine(tile) == mine) {
        return;
    }
    const int step = mine ? 1 : -1;
    mineCount_ += step;
    tiles_[tile] ^= kMineBit;
    std::uint8_t* const tiles = tiles_.data();
    grid_.forEachNeighbour(tile, [=](int neighbour) { tiles[neighbour] += step; });
}

Layout randomLayout(BoardSize size, Point start, FirstClick firstClick, Random& random) {
    const Grid grid = size.grid;
    std::vector<int> candidates(grid.tileCount());
    std::iota(candidates.begin(), candidates.end(), 0);
    std::vector<int> kept{grid.indexOf(start)};
    if (firstClick == FirstClick::Opening) {
        grid.forEachNeighbour(kept.front(), [&](int tile) { kept.push_back(tile); });
    }
    // From the last tile back, so that what is swapped in has not been removed itself.
    std::ranges::sort(kept, std::greater());
    for (const int tile : kept) {
        candidates[tile] = candidates.back();
        candidates.pop_back();
    }

    Layout layout(grid);
    layout.setStart(start);
    const int room = static_cast<int>(candidates.size());
    for (int placed = 0; placed < size.mines; ++placed) {
        std::swap(candidates[placed], candidates[placed + random.below(room - placed)]);
        layout.setMine(candidates[placed], true);
    }
    return layout;
}

} // namespace surefoot::mines
