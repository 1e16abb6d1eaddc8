#pragma once

#include "core/budget.h"
#include "mines/rules/layout.h"

#include <span>
#include <unordered_map>

namespace surefoot::mines {

/// Counts the layouts that perfect play wins. Unlike searchEndgame() it takes any number of tiles,
/// and values any first move, at the price of speed.
class PerfectPlay {
public:
    /// For `tiles`, all that are not open and not sure to be mines, and `layouts` of them.
    PerfectPlay(std::size_t tiles, std::size_t layouts, Budget& budget);

    /// Each layout must be set once.
    void setLayout(std::size_t place, const Layout& layout, std::span<const int> tiles);
    /// The layouts won after opening the tile at this place among `tiles`, if that is more than
    /// `toBeat`, and otherwise an upper bound that is not. Of no use once the budget is spent.
    int winsAfter(int tile, int toBeat);

private:
    using Places = std::span<const int>;

    struct Memo {
        int wins = 0;
        /// Otherwise it is an upper bound.
        bool exact = false;
    };

    const std::uint8_t* shownOn(int tile) const { return &shown_[tile * keys_.size()]; }
    int open(Places layouts, Places tiles, int tile, int toBeat);
    int solve(Places layouts, Places tiles, int toBeat);
    /// `live` holds the mines on each tile, and the tile.
    int guess(Places layouts, Places tiles, std::vector<std::pair<int, int>> live, int toBeat);

    std::size_t tileCount_;
    /// For each tile, what it shows in each layout.
    std::vector<std::uint8_t> shown_;
    /// The sum of these names a set of layouts.
    std::vector<std::uint64_t> keys_;
    std::unordered_map<std::uint64_t, Memo> memo_;
    Budget& budget_;
};

} // namespace surefoot::mines
