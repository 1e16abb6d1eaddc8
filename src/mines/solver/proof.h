#pragma once

#include "mines/rules/layout.h"
#include "mines/solver/deducer.h"

#include <optional>

namespace surefoot::mines {

/// Plays a layout from its start by logic alone. The deducer sees only the numbers of the tiles
/// that it has proved safe.
class Playthrough {
public:
    /// The layout has a safe start, and outlives this.
    Playthrough(const Layout& layout, Deducer& deducer);

    /// Goes on until the board is cleared, and then returns true, or until it is stuck.
    bool advance(Budget& budget, Logic hardest = Logic::MineCount);

    Logic hardestUsed() const { return hardestUsed_; }
    Knowledge& knowledge() { return knowledge_; }

private:
    const Layout& layout_;
    Deducer& deducer_;
    Knowledge knowledge_;
    Logic hardestUsed_ = Logic::OneNumber;
    int openedCount_ = 0;
};

/// Enough to prove any board of this size that a person could finish.
std::int64_t proofBudget(Grid grid);

/// The hardest logic that it takes to clear the layout from its start. Empty if that needs a
/// guess, if there is no start, or if no proof was found within the budget.
std::optional<Logic> prove(const Layout& layout, std::stop_token stop = {});

} // namespace surefoot::mines
