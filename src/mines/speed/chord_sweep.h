#pragma once

#include "core/budget.h"
#include "mines/speed/chord_choice.h"

#include <optional>

namespace surefoot::mines {

/// The tiles of a cheapest choice. Empty if the budget runs out, or the board is too wide.
std::optional<std::vector<int>> cheapestChords(const ChordChoice& choice, Budget& budget);

} // namespace surefoot::mines
