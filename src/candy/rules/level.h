#pragma once

#include "candy/rules/dealer.h"

#include <string_view>

namespace surefoot::candy {

constexpr int kLevelCount = 30;

struct Goal {
    /// Box so many of each fruit, break every crate, or join so many candies into one.
    enum class Kind { Order, Crates, OneCandy };

    Kind kind = Kind::Order;
    std::array<int, kFruitCount> order{};
    /// The size of the one candy.
    int size = 0;
};

/// A level as it is designed.
struct LevelDesign {
    /// Rows with slashes between them: `.` for a fruit, `#` for a crate, and a space for no tile.
    std::string_view rows;
    Goal goal;
    Difficulty difficulty = Difficulty::Easy;
    int swaps = 0;
};

/// What `./dev levels` chose for a design.
struct LevelDeal {
    std::uint64_t seed = 0;
    /// The most swaps that still earn three stars.
    int par = 0;
    /// Moves with spaces between them: two tiles for a swap, or one for a crush. A tile is its
    /// column's letter and its row's number, as in "c4d4 c4".
    std::string_view solution;
};

struct Level : LevelDesign, LevelDeal {
    /// Its crates and its shape, with strawberries for all the fruit.
    Tray frame() const;
    /// The fruits of its order, its crates, or the size of its candy.
    int amount() const;
    /// The most swaps that earn so many stars, from one to three.
    int swapsFor(int stars) const;
    int starsFor(int swapsMade) const;
};

/// From 1. A released level never changes, since its replays and stars depend on it.
Level levelNumbered(int number);

extern const std::array<LevelDeal, kLevelCount> kLevelDeals;

} // namespace surefoot::candy
