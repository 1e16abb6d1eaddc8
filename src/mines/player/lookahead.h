#pragma once

#include "mines/player/candidates.h"

#include <optional>
#include <span>

namespace surefoot::mines {

/// Scores a guess by supposing each number that it could show.
class Lookahead {
public:
    std::optional<double> score(const Situation& situation, const Candidate& candidate,
                                Budget& budget);
    Cell choose(const Situation& situation, std::span<const Candidate> candidates, Budget& budget);

private:
    Survey survey_;
    Situation next_;
};

} // namespace surefoot::mines
