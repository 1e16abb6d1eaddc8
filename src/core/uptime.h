#pragma once

#include "core/stopwatch.h"

namespace surefoot {

/// A clock that nobody can set. It runs on while the machine sleeps, so a sleep shows as a gap.
Milliseconds uptime();

} // namespace surefoot
