#include "candy/rules/tray.h"

#include <utility>

namespace surefoot::candy {

std::vector<int> besides(int tile) {
    std::vector<int> tiles;
    kTrayGrid.forEachNeighbour(tile, [&](int other) {
        if (areSideBySide(tile, other)) {
            tiles.push_back(other);
        }
    });
    return tiles;
}

bool areSideBySide(int a, int b) {
    return squaredDistance(kTrayGrid.pointOf(a), kTrayGrid.pointOf(b)) == 1;
}

std::vector<int> groupAt(const Tray& tray, int tile) {
    std::vector<int> group{tile};
    std::array<bool, kTileCount> taken{};
    taken[tile] = true;
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const int other : besides(group[next])) {
            if (tray[other] == tray[tile] && !std::exchange(taken[other], true)) {
                group.push_back(other);
            }
        }
    }
    return group;
}

std::vector<std::vector<int>> ripeGroups(const Tray& tray) {
    std::vector<std::vector<int>> groups;
    for (int tile = 0; tile < kTileCount; ++tile) {
        std::vector<int> group = isFruit(tray[tile]) ? groupAt(tray, tile) : std::vector<int>();
        if (group.size() >= kLeastGroup && *std::min_element(group.begin(), group.end()) == tile) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

std::vector<Swap> legalSwaps(const Tray& tray) {
    std::vector<Swap> swaps;
    for (int from = 0; from < kTileCount; ++from) {
        for (const int to : besides(from)) {
            if (to < from || !isFruit(tray[from]) || !isFruit(tray[to])) {
                continue;
            }
            Tray swapped = tray;
            std::swap(swapped[from], swapped[to]);
            if (groupAt(swapped, from).size() >= kLeastGroup ||
                groupAt(swapped, to).size() >= kLeastGroup) {
                swaps.push_back({from, to});
            }
        }
    }
    return swaps;
}

std::optional<Swap> bestSwap(const Tray& tray) {
    std::optional<Swap> best;
    std::size_t most = 0;
    for (const Swap swap : legalSwaps(tray)) {
        Tray after = tray;
        std::swap(after[swap.from], after[swap.to]);
        std::size_t size = 0;
        for (const std::vector<int>& group : ripeGroups(after)) {
            for (const int tile : group) {
                after[tile] = kCandy;
            }
            size = std::max(size, groupAt(after, group.front()).size());
        }
        if (size > most) {
            most = size;
            best = swap;
        }
    }
    return best;
}

std::vector<int> largestCandy(const Tray& tray) {
    std::vector<int> largest;
    for (int tile = 0; tile < kTileCount; ++tile) {
        std::vector<int> group = tray[tile] == kCandy ? groupAt(tray, tile) : std::vector<int>();
        if (group.size() > largest.size()) {
            largest = std::move(group);
        }
    }
    return largest;
}

} // namespace surefoot::candy
