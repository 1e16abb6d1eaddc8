#pragma once

#include "records/async_history.h"

namespace surefoot {

/// Has the games in play stored at a logout, after which the program may get no time to quit.
void saveWhenSessionEnds(records::AsyncHistory& history);

} // namespace surefoot
