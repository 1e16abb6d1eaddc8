#pragma once

#include "mines/puzzle/maker.h"

namespace surefoot::mines {

constexpr int kHardestPuzzle = 5;
/// About a fifth of a second.
constexpr std::int64_t kFreshPuzzleWork = 12'000'000;

/// For a difficulty from 1 up. The kinds of clue are left to chance, and so is any grid or size
/// that is not given. A board of no given size has a shape.
Recipe freshRecipe(int difficulty, std::optional<GridKind> kind, std::optional<BoardSize> size,
                   Random& random);

/// The kinds of the daily puzzle, from Monday on.
enum class DailyKind { Plain, Mute, Lines, Hex, Regions, Knight, Everything };

/// The same on every machine. `day` counts days, and is a multiple of 7 on a Monday.
std::optional<MadePuzzle> dailyPuzzle(std::int64_t day, const std::stop_token& stop = {});

} // namespace surefoot::mines
