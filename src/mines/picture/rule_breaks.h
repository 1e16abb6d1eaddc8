#pragma once

#include "mines/rules/position.h"

namespace surefoot::mines {

/// About how many tiles break the rules, whatever the count of mines. It is 0 where the numbers can
/// all be right, and every zero has opened its neighbours.
int countRuleBreaks(const Position& position);

} // namespace surefoot::mines
