#include "mines/coach/proved_tiles.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace surefoot::mines {

ProvedTiles::ProvedTiles(const Position& position, std::span<const int> mines,
                         std::span<const int> safe, std::shared_ptr<const Totals> totals)
    : position_(&position), facts_(position.grid().tileCount()), totals_(std::move(totals)) {
    for (const int tile : mines) {
        set(tile, Fact::Mine);
    }
    for (const int tile : safe) {
        set(tile, Fact::Safe);
    }
}

std::vector<int> ProvedTiles::tilesWith(Fact wanted) const {
    std::vector<int> tiles;
    for (int tile = 0; tile < grid().tileCount(); ++tile) {
        if (fact(tile) == wanted) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

Remainder ProvedTiles::remainderOf(int number) const {
    Remainder remainder{numberOf(number), {}};
    forEachTileOf(number, [&](int tile) {
        if (fact(tile) == Fact::Mine) {
            --remainder.mines;
        } else if (isUnknown(tile)) {
            remainder.tiles.reserve(8);
            remainder.tiles.push_back(tile);
        }
    });
    return remainder;
}

Remainder ProvedTiles::remainderOfCount() const {
    return {position_->size().mines - static_cast<int>(tilesWith(Fact::Mine).size()),
            tilesWith(Fact::Unknown)};
}

std::vector<int> ProvedTiles::clues() const {
    std::vector<int> clues;
    for (const int tile : tilesWith(Fact::Unknown)) {
        forEachNumberAround(tile, [&](int clue) { clues.push_back(clue); });
    }
    sortTiles(clues);
    return clues;
}

std::vector<int> ProvedTiles::cluesReachedFrom(int tile, std::size_t most) const {
    std::vector<int> reached;
    std::set<int> seen;
    const auto reach = [&](int clue) {
        if (reached.size() < most && seen.insert(clue).second) {
            reached.push_back(clue);
        }
    };
    forEachNumberAround(tile, reach);
    for (std::size_t next = 0; next < reached.size() && reached.size() < most;) {
        for (const int shared : remainderOf(reached[next++]).tiles) {
            forEachNumberAround(shared, reach);
        }
    }
    return reached;
}

ProvedTiles withFlagsAsMines(const Position& position) {
    ProvedTiles proved(position);
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isFlagged(tile)) {
            proved.set(tile, Fact::Mine);
        }
    }
    return proved;
}

std::vector<int> notAmong(const std::vector<int>& tiles, const std::vector<int>& others) {
    std::vector<int> own;
    std::ranges::set_difference(tiles, others, std::back_inserter(own));
    return own;
}

std::vector<int> among(const std::vector<int>& tiles, const std::vector<int>& others) {
    std::vector<int> shared;
    std::ranges::set_intersection(tiles, others, std::back_inserter(shared));
    return shared;
}

void sortTiles(std::vector<int>& tiles) {
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
}

} // namespace surefoot::mines
