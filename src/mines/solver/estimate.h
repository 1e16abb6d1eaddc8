#pragma once

#include "mines/solver/census.h"

#include <span>

namespace surefoot::mines {

/// For a position too tangled to count: estimates the chance of each unknown tile, in time linear
/// in the board. An estimate is never 0 or 1. It spends none of `budget`, but a cancelled one
/// cuts it short.
void estimateChances(Knowledge& knowledge, std::span<Verdict> tiles, const Budget& budget);

} // namespace surefoot::mines
