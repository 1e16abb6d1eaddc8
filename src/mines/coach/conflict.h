#pragma once

#include "mines/rules/position.h"

#include <stop_token>
#include <vector>

namespace surefoot::mines {

/// Numbers that cannot all be right. Within the budget, none can be left out.
struct Conflict {
    std::vector<int> clues;
    bool usesMineCount = false;
};

/// For a position that no layout fits.
Conflict findConflict(const Position& position, std::stop_token stop = {});

} // namespace surefoot::mines
