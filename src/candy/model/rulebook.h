#pragma once

#include "arcade/model/run.h"
#include "candy/rules/game.h"

namespace surefoot::candy {

/// A start's level is its difficulty.
arcade::Rulebook rulebook();

} // namespace surefoot::candy
