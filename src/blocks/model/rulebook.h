#pragma once

#include "arcade/model/run.h"
#include "blocks/rules/game.h"

namespace surefoot::blocks {

/// A start's level is the first level of play.
arcade::Rulebook rulebook();
/// For a start that the rulebook accepts.
Game gameOf(const arcade::Start& start);

/// Of the player's best race of this kind. Empty if there is none.
std::vector<Milliseconds> bestSplits(records::Database& database, const arcade::Start& start);

} // namespace surefoot::blocks
