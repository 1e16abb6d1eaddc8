#pragma once

#include "mines/rules/layout.h"
#include "mines/solver/deducer.h"

#include <functional>
#include <optional>

namespace surefoot::mines {

/// Counts how often single numbers run out on the way from the layout's start. At each stall, every
/// tile that any logic proves there is settled at once. `atStall` sees each before that. Empty if
/// the layout needs a guess, or a stall could not be worked out within the budget.
std::optional<int> countStalls(const Layout& layout, Deducer& deducer, Budget& budget,
                               const std::function<void(const Knowledge&)>& atStall = {});
std::optional<int> countStalls(const Layout& layout);

/// What a player sees there who has flagged every known mine.
Position positionAt(const Knowledge& knowledge, const Layout& layout);

} // namespace surefoot::mines
