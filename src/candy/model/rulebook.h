#pragma once

#include "arcade/model/run.h"
#include "candy/rules/game.h"

namespace surefoot::candy {

/// A start's level is its difficulty, or in Levels the level's number.
arcade::Rulebook rulebook();
/// For a start that the rulebook accepts.
Game gameOf(const arcade::Start& start);
/// With no seed.
arcade::Start startOf(const records::Category& category);

/// For each level, from the first.
using Stars = std::array<int, kLevelCount>;
/// Of a game that has ended. With a hint, a win earns one.
int starsOf(const records::Entry& entry);
/// The most that each level has earned.
Stars starsIn(records::Database& database);

} // namespace surefoot::candy
