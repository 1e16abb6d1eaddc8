#pragma once

#include "mines/player/coin_flips.h"

#include <vector>

namespace surefoot::mines {

struct Candidate {
    Cell cell = 0;
    double safety = 0;
    PossibleFlips::Stake stake;
    /// What it seems worth before looking ahead.
    double promise = 0;
};

/// The guesses worth a closer look, most promising first. There is at least one.
std::vector<Candidate> pickCandidates(const Situation& situation, const PossibleFlips& flips,
                                      std::size_t most);

} // namespace surefoot::mines
