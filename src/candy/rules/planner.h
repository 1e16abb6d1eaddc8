#pragma once

#include "candy/rules/game.h"

#include <compare>

namespace surefoot::candy {

/// How many swaps a plan looks ahead.
constexpr int kPlannedSwaps = 5;

/// Where a line of moves leads, if all the candy is then crushed. Its members are in the order in
/// which they matter.
struct Outlook {
    /// Towards a level's goal.
    int progress = 0;
    /// The swaps that are left when the goal is reached.
    int spareSwaps = 0;
    std::int64_t score = 0;

    auto
    operator<=>(const Outlook&) const = default; // NOLINT(modernize-use-nullptr): Clang 14 errs.
};

struct Plan {
    Input first;
    Outlook outlook;
};

/// The best line that a beam search finds, from what the player sees alone. With `first`, the best
/// that begins so. The game must not be over.
Plan plan(const Game& game, std::optional<Input> first = {});

/// What a move does at once, for explaining it.
struct Effect {
    enum class Reason {
        // Of a swap.
        WinsLevel,
        MakesSpecial,
        JoinsCandies,
        GrowsCandy,
        StartsCandy,
        // Of a crush.
        NoSwapLeft,
        FallMakesCandy,
        MakesRoom,
    };

    Input move;
    Reason reason = Reason::StartsCandy;
    /// What a crush pays, or what a swap adds to the worth of the candy on the tray.
    int points = 0;
    /// The size of the candy that a swap leaves, or the candy that is sure to come of a fall.
    int count = 0;
    Special special = Special::None;
    /// The fruit that a swap turns, or all that a crush takes.
    std::vector<int> tiles;
};

/// Of a legal swap, or a crush.
Effect effectOf(const Game& game, Input move);

} // namespace surefoot::candy
