#pragma once

#include "page/game_descriptor.h"

namespace surefoot::blocks {

GameDescriptor descriptor();

} // namespace surefoot::blocks
