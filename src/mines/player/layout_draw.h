#pragma once

#include "mines/rules/layout.h"
#include "mines/solver/frontier_counter.h"

namespace surefoot::mines {

/// One layout, uniform among all that fit. `frontier` has just counted `knowledge`.
Layout drawLayout(const Knowledge& knowledge, const FrontierCounter& frontier, Random& random);

} // namespace surefoot::mines
