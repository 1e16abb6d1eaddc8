#pragma once

#include "page/game_descriptor.h"

namespace surefoot {

/// The games, in the order of their menu. The window opens on the first.
Games allGames();

} // namespace surefoot
