#pragma once

#include "core/random.h"
#include "mines/rules/layout.h"
#include "mines/solver/deducer.h"
#include "mines/solver/search_budget.h"

namespace surefoot::mines {

/// Moves mines, outside the start's 3×3, until the layout can be cleared by logic up to
/// `hardest`. It succeeds only once the final layout has been played through afresh, with nothing
/// changed, and returns the hardest logic that this took.
std::optional<Logic> repair(Layout& layout, Logic hardest, Deducer& deducer, Random& random,
                            SearchBudget& budget);

} // namespace surefoot::mines
