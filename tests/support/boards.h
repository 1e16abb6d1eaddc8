#pragma once

#include "mines/rules/game.h"

#include <string>
#include <vector>

namespace surefoot::test {

using Rows = std::vector<std::string>;

/// `*` is a mine, `S` the start, and anything else a safe tile.
mines::Layout layoutOf(const Rows& rows);
/// Digits, `.`, `F` and `?`.
mines::Position positionOf(const Rows& rows, int mines);
Rows rowsOf(const mines::Position& position);

/// A random board of up to `longestSide` a side, with a random share of its safe tiles open.
struct Sample {
    mines::Layout layout;
    mines::Position position;
};
Sample randomSample(Random& random, int longestSide);
/// A random board on which each safe tile is open with a chance of so many percent.
Sample scatteredSample(Random& random, mines::BoardSize size, int percentOpen);

} // namespace surefoot::test
