#pragma once

#include "core/budget.h"
#include "mines/speed/chord_choice.h"

#include <optional>

namespace surefoot::mines {

/// The places of the chords, in an order that keeps little half decided at any time. Empty if
/// none was found that the budget could pay for.
std::optional<std::vector<int>> sweepOrderOf(const ChordChoice& choice, Budget& budget);

} // namespace surefoot::mines
