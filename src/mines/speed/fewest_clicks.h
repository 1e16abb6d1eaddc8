#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/move.h"

#include <stop_token>

namespace surefoot::mines {

struct FewestClicks {
    /// They clear the layout with no regard to its start, but begin there if that costs nothing.
    std::vector<Move> moves;
    /// Otherwise they are the fewest that were found, and no more than either ZiNi.
    bool exact = false;
};

/// A few seconds of work at most.
constexpr std::int64_t kClicksBudget = 1'600'000'000;

/// The fewest digs, flags and chords with which someone who knows the mines clears a board.
FewestClicks fewestClicks(const Layout& layout, const std::stop_token& stop = {},
                          std::int64_t work = kClicksBudget);

} // namespace surefoot::mines
