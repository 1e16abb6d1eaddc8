#pragma once

#include "core/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace surefoot::candy {

constexpr Grid kTrayGrid{7, 7};
constexpr int kTileCount = kTrayGrid.width * kTrayGrid.height;

/// What a candy takes with it when it is crushed: its row, its row and column, or all of its fruit.
enum class Special { None, Striped, Starred, Rainbow };

/// A fruit from 0 to 5, a candy as candyOf() makes it, or one of the constants below.
using Item = std::int8_t;
constexpr int kFruitCount = 6;
/// Only between a crush and the fall.
constexpr Item kGap = -1;
/// Outside a shaped tray. Things fall past it.
constexpr Item kNoTile = -2;
constexpr Item kCrate = -3;
/// In a plan: a fruit that the player could not have seen coming. It matches nothing.
constexpr Item kUnseen = -4;
constexpr int kLeastGroup = 3;

constexpr bool isFruit(Item item) {
    return item >= 0 && item < kFruitCount;
}
constexpr bool isCandy(Item item) {
    return item >= kFruitCount;
}
constexpr Item candyOf(Item fruit, Special special = Special::None) {
    return static_cast<Item>(fruit + kFruitCount * (1 + static_cast<int>(special)));
}
/// Of a fruit or a candy.
constexpr Item fruitOf(Item item) {
    return static_cast<Item>(item % kFruitCount);
}
constexpr Special specialOf(Item item) {
    return isCandy(item) ? static_cast<Special>(item / kFruitCount - 1) : Special::None;
}
/// What a group of this many fruits earns.
constexpr Special specialFor(int size) {
    if (size >= 6) {
        return Special::Rainbow;
    }
    return size == 5 ? Special::Starred : (size == 4 ? Special::Striped : Special::None);
}

using Tray = std::array<Item, kTileCount>;

struct Swap {
    int from = 0;
    int to = 0;

    bool operator==(const Swap&) const = default;
};

/// The up to four tiles that share an edge with this one.
const std::vector<int>& besides(int tile);
bool areSideBySide(int a, int b);

/// This tile and all of its kind that are joined to it through edges, the nearest first. All candy
/// is one kind.
std::vector<int> groupAt(const Tray& tray, int tile);
/// Every group of fruit that is large enough to turn into candy.
std::vector<std::vector<int>> ripeGroups(const Tray& tray);
/// Every group of joined candy.
std::vector<std::vector<int>> candyGroups(const Tray& tray);
/// The swaps of two fruits that make a group, each once.
std::vector<Swap> legalSwaps(const Tray& tray);
/// The legal swap that leaves the largest candy.
std::optional<Swap> bestSwap(const Tray& tray);
/// Empty if there is no candy.
std::vector<int> largestCandy(const Tray& tray);

} // namespace surefoot::candy
