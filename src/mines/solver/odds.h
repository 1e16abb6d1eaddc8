#pragma once

#include "mines/solver/deducer.h"
#include "mines/solver/frontier_counter.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace surefoot::mines {

/// The work that one question about a position may take. It keeps positions from real play
/// exact up to 100×100 with 2700 mines.
constexpr std::int64_t kDefaultBudget = 20'000'000;

struct Odds {
    /// For each tile; an opened one has the fact Open.
    std::vector<Verdict> tiles;
    /// Otherwise the chances of unknown tiles are estimates, and a provable tile may be unknown.
    /// What is called safe or a mine is proved in either case.
    bool exact = true;

    bool hasSafeTile() const;
};

/// Works out the chance of a mine on every tile. It keeps its memory between calls.
class Analyzer {
public:
    /// Empty if no layout fits the position.
    std::optional<Odds> analyze(const Position& position, Budget budget = Budget(kDefaultBudget));

private:
    FrontierCounter frontier_;
    Deducer deducer_;
};

} // namespace surefoot::mines
