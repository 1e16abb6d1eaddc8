#pragma once

#include "arcade/model/run.h"
#include "blocks/rules/game.h"

namespace surefoot::blocks {

/// A start's level is the first level of play.
arcade::Rulebook rulebook();

} // namespace surefoot::blocks
