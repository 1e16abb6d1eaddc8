#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/position.h"

#include <optional>
#include <stop_token>

namespace surefoot::mines {

/// 0 opens the tile least likely to be a mine. Each step up looks further, and is slower.
constexpr int kDefaultEffort = 1;
constexpr int kMostEffort = 3;

/// The tile to open: a safe one whenever one is known, or else the guess most likely to win.
/// Empty if no tile can be safe, or no layout fits. It depends on the position and the effort
/// alone; once stopped, it returns the best that it has so far.
std::optional<Point> bestTile(const Position& position, int effort = kDefaultEffort,
                              const std::stop_token& stop = {});

/// Where the player likes to begin.
Point bestStart(Grid grid, FirstClick firstClick);

/// Plays a layout from its start as bestTile() would, seeing only what it has opened.
bool wins(const Layout& layout, int effort = kDefaultEffort);
/// The same from a position that the layout fits, beginning with the tile at index `first`.
bool winsFrom(const Layout& layout, Position position, int first, int effort = kDefaultEffort);

} // namespace surefoot::mines
