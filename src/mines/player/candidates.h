#pragma once

#include "mines/player/position_evaluator.h"

#include <vector>

namespace surefoot::mines {

/// The guesses worth a closer look, most promising first. There is at least one.
std::vector<Prospect> pickCandidates(const Situation& situation, const PositionEvaluator& evaluator,
                                     std::size_t most);

/// Sorts the best first, and keeps at most so many, with at least this share of the best promise.
void keepBest(std::vector<Prospect>& prospects, std::size_t most, double leastShare);

} // namespace surefoot::mines
