#pragma once

#include "mines/solver/census.h"

#include <span>

namespace surefoot::mines {

/// For a position too tangled to count: estimates the chance of each unknown tile, in time linear
/// in the board. An estimate is never 0 or 1.
void estimateChances(Knowledge& knowledge, std::span<Verdict> tiles);

} // namespace surefoot::mines
