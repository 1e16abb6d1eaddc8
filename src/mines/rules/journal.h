#pragma once

#include "mines/rules/replay.h"

namespace surefoot::mines {

/// What the player's hand did in a game: every click, useful or not, and the pointer's path.
struct Journal {
    std::vector<Move> clicks;
    std::vector<PointerSample> trail;

    /// A place that need not be `exact` is only sampled now and then.
    void notePointer(PointerSample sample, bool exact);
    /// Drops what came after the last of these moves, which are among the clicks.
    void keepOnly(const std::vector<Move>& moves);
};

} // namespace surefoot::mines
