#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/position.h"

#include <vector>

// Slow and plain, and sharing no logic with the rules or the solver that it checks.
namespace surefoot::test {

/// The tiles that touch `tile`, found by looking at every tile.
std::vector<int> touching(Grid grid, int tile);

struct Enumeration {
    long double layouts = 0;
    /// For each tile, the layouts with a mine on it, and those without.
    std::vector<long double> mined;
    std::vector<long double> clear;

    bool isSafe(int tile) const { return mined[tile] == 0; }
    bool isMine(int tile) const { return clear[tile] == 0; }
    double chance(int tile) const { return static_cast<double>(mined[tile] / layouts); }
};

/// Tries every way to fill the tiles that touch a number, and counts the rest by binomials.
Enumeration enumerate(const mines::Position& position);

/// What may be assumed. Any other opened tile only holds no mine.
struct Premises {
    std::vector<int> numbers;
    std::vector<int> mines;
    bool mineCount = true;
};
Premises everyNumberOf(const mines::Position& position);
Enumeration enumerate(const mines::Position& position, const Premises& premises);

/// Whether opening only what enumerate() proves safe clears the layout from its start.
bool solvableByEnumeration(const mines::Layout& layout);

} // namespace surefoot::test
