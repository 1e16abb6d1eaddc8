#pragma once

#include "mines/solver/generator.h"

namespace surefoot::mines {

/// For a request that got no board: a count of mines with which boards of any grade come readily,
/// wherever the first dig is. It is the request's own count if only the grade was too much to ask.
int findWorkableMines(const BoardRequest& refused, const std::stop_token& stop = {});

} // namespace surefoot::mines
