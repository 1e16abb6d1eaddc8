#pragma once

#include "core/budget.h"
#include "mines/player/layout_list.h"

#include <optional>

namespace surefoot::mines {

struct EndgamePlan {
    Cell first = 0;
    /// The layouts that the plan wins.
    int wins = 0;
};

/// How many guesses the search compares in a position, safest first: `first` at the start,
/// and fewer as the layouts dwindle, but never fewer than `later`.
struct Breadth {
    int first = LayoutList::kMostTiles;
    int later = LayoutList::kMostTiles;
};

/// Searches the game to its end for the tile that wins the most layouts; at full breadth, that is
/// perfect play. No tile of the list is settled. Empty if the budget ran out.
std::optional<EndgamePlan> searchEndgame(const LayoutList& list, Breadth breadth, Budget& budget);

} // namespace surefoot::mines
