#pragma once

#include "core/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace surefoot::candy {

constexpr Grid kTrayGrid{7, 7};
constexpr int kTileCount = kTrayGrid.width * kTrayGrid.height;

/// A fruit from 0 to 5, or unfinished candy.
using Item = std::int8_t;
constexpr int kFruitCount = 6;
constexpr Item kCandy = kFruitCount;
/// Only between a crush and the fall.
constexpr Item kGap = -1;
constexpr int kLeastGroup = 3;

using Tray = std::array<Item, kTileCount>;

struct Swap {
    int from = 0;
    int to = 0;

    bool operator==(const Swap&) const = default;
};

constexpr bool isFruit(Item item) {
    return item >= 0 && item < kFruitCount;
}

/// The up to four tiles that share an edge with this one.
std::vector<int> besides(int tile);
bool areSideBySide(int a, int b);

/// This tile and all of its kind that are joined to it through edges, the nearest first.
std::vector<int> groupAt(const Tray& tray, int tile);
/// Every group of fruit that is large enough to turn into candy.
std::vector<std::vector<int>> ripeGroups(const Tray& tray);
/// The swaps of two fruits that make a group, each once.
std::vector<Swap> legalSwaps(const Tray& tray);
/// The legal swap that leaves the largest candy.
std::optional<Swap> bestSwap(const Tray& tray);
/// Empty if there is no candy.
std::vector<int> largestCandy(const Tray& tray);

/// A point for each candy, and a bonus that grows with the square of their number.
constexpr int pointsForCrushing(int candies) {
    return candies + std::max(0, candies * (candies - kLeastGroup) / 2);
}

} // namespace surefoot::candy
