#pragma once

#include "core/budget.h"
#include "mines/solver/knowledge.h"

#include <vector>

namespace surefoot::mines {

/// For a position too tangled or too large to count as a whole: the chance of a mine, by cell, for
/// each tile that stays unknown. An estimate is never 0 or 1. What is proved on the way is settled,
/// and a contradiction may come to light.
///
/// Its work is at most linear in the board. It spends none of `budget`, but a cancelled one cuts it
/// short.
std::vector<double> estimateChances(Knowledge& knowledge, const Budget& budget);

} // namespace surefoot::mines
