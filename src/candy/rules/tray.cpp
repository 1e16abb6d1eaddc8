#include "candy/rules/tray.h"

#include <algorithm>
#include <utility>

namespace surefoot::candy {
namespace {

// Any group of three has a fruit that touches two others: this one, or one beside it.
bool isRipe(const Tray& tray, int tile) {
    const auto isAlike = [&](int other) { return tray[other] == tray[tile]; };
    const auto isMiddle = [&](int other) {
        return isAlike(other) && std::ranges::count_if(besides(other), isAlike) > 1;
    };
    return isFruit(tray[tile]) && (isMiddle(tile) || std::ranges::any_of(besides(tile), isMiddle));
}

template <typename Test>
std::vector<std::vector<int>> groupsWhere(const Tray& tray, Test holds) {
    std::vector<std::vector<int>> groups;
    std::array<bool, kTileCount> taken{};
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (!taken[tile] && holds(tile)) {
            for (const int member : groups.emplace_back(groupAt(tray, tile))) {
                taken[member] = true;
            }
        }
    }
    return groups;
}

} // namespace

const std::vector<int>& besides(int tile) {
    static const auto kBesides = [] {
        std::array<std::vector<int>, kTileCount> all;
        for (int each = 0; each < kTileCount; ++each) {
            kTrayGrid.forEachNeighbour(each, [&](int other) {
                if (areSideBySide(each, other)) {
                    all[each].push_back(other);
                }
            });
        }
        return all;
    }();
    return kBesides[tile];
}

bool areSideBySide(int a, int b) {
    return squaredDistance(kTrayGrid.pointOf(a), kTrayGrid.pointOf(b)) == 1;
}

std::vector<int> groupAt(const Tray& tray, int tile) {
    std::vector<int> group;
    group.reserve(kTileCount);
    group.push_back(tile);
    std::array<bool, kTileCount> taken{};
    taken[tile] = true;
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const int other : besides(group[next])) {
            const bool alike =
                isCandy(tray[tile]) ? isCandy(tray[other]) : tray[other] == tray[tile];
            if (alike && !std::exchange(taken[other], true)) {
                group.push_back(other);
            }
        }
    }
    return group;
}

std::vector<std::vector<int>> ripeGroups(const Tray& tray) {
    return groupsWhere(tray, [&](int tile) { return isRipe(tray, tile); });
}

std::vector<std::vector<int>> candyGroups(const Tray& tray) {
    return groupsWhere(tray, [&](int tile) { return isCandy(tray[tile]); });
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
            if (isRipe(swapped, from) || isRipe(swapped, to)) {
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
                after[tile] = candyOf(after[tile]);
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
    for (std::vector<int>& group : candyGroups(tray)) {
        if (group.size() > largest.size()) {
            largest = std::move(group);
        }
    }
    return largest;
}

} // namespace surefoot::candy
