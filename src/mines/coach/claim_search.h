#pragma once

#include "mines/coach/proved_tiles.h"

#include <vector>

namespace surefoot::mines {

/// That a group of tiles has at least so many mines, or at least so many safe tiles.
struct Claim {
    enum class Rule {
        /// It is what `sums[first]` says.
        Given,
        /// The tiles of claim `first` without those of `second`, which is of the other kind.
        Without,
        /// Two claims of one kind, on groups that do not overlap.
        Together,
        /// The safe tiles that `first` and `second` share outside `third`, which lies within them.
        /// A mine there would count against both, and leave too few for the third.
        Shared,
    };

    Rule rule = Rule::Given;
    int first = 0;
    int second = 0;
    bool ofMines = false;
    std::vector<int> tiles;
    int third = 0;
};

/// Derives from a few sums that `tile` is a mine, or is safe. The claims come after those that they
/// rest on, and the last decides all its tiles. Empty if there is no short way.
std::vector<Claim> searchClaims(const std::vector<Remainder>& sums, int tile, bool isMine);

} // namespace surefoot::mines
