#pragma once

#include "page/game_descriptor.h"

namespace surefoot::mines {

GameDescriptor descriptor();

} // namespace surefoot::mines
