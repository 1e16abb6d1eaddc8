#pragma once

#include "mines/rules/game.h"

#include <cstdint>
#include <optional>

namespace surefoot::mines {

/// The speed players' figures for a game.
struct Measures {
    Milliseconds time = 0;
    std::int64_t bbbv = 0;
    /// The part of the 3BV that was dug.
    std::int64_t solved = 0;
    std::int64_t clicks = 0;

    // Each is empty where it would divide by zero.
    std::optional<double> bbbvPerSecond() const;
    /// In percent. Chords can take it past 100.
    std::optional<double> efficiency() const;
    /// For the whole board, at the pace so far.
    std::optional<Milliseconds> estimatedTime() const;
    /// Rounded down, so that only a cleared board has 100.
    int percentDone() const { return bbbv == 0 ? 0 : static_cast<int>(solved * 100 / bbbv); }
};

/// 3BV: the fewest digs that clear the board without chords.
int bbbv(const Layout& layout);

/// With only the 3BV and the solved part filled in: the lone numbers that are open, and the
/// openings that are wholly open.
Measures measureBoard(const Layout& layout, const Position& position);

} // namespace surefoot::mines
