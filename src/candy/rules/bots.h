#pragma once

#include "candy/rules/game.h"
#include <string>

namespace surefoot::candy {

/// Players to measure the rules and the levels by. The first two swap for as long as they can, at
/// random or for the largest candy, and then make the crush that pays most. The last follows
/// plan().
enum class Bot { Random, Greedy, LookAhead };

/// Plays a game that has a limit on its swaps to the end, and returns the moves.
std::vector<Input> playOut(Game& game, Bot bot, Random& random);

/// In the form of a level's solution.
std::string textOf(const std::vector<Input>& moves);
std::vector<Input> movesOf(std::string_view text);

} // namespace surefoot::candy
