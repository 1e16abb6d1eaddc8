#pragma once

#include "page/game_descriptor.h"

namespace surefoot::candy {

GameDescriptor descriptor();

} // namespace surefoot::candy
