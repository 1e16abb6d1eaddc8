#pragma once

#include "mines/rules/position.h"

#include <vector>

namespace surefoot::fit {

/// How much more one move wins than another on the same layouts, as a share of the games.
struct Lead {
    double mean = 0;
    double error = 0;
};

/// The player's move in an early position, and the best other one that was found.
struct Contest {
    Point own;
    Point rival;
    /// The rival's lead in quick play-outs, on other layouts than those that picked it.
    Lead quick;

    bool isRivalBetter() const { return quick.mean > 2 * quick.error; }
    Point winner() const { return isRivalBetter() ? rival : own; }
};

/// Results are the same with any number of threads.
struct Sampling {
    int layouts = 0;
    int seed = 1;
    int threads = 1;
};

/// Plays the likely guesses out on the same layouts, halving the field each round. The position has
/// no safe tile.
Contest holdContest(const mines::Position& position, const Sampling& sampling);

using Contests = std::vector<std::pair<mines::Position, Contest>>;

/// The lead of the real player with the winners of these contests over the same without them, on
/// random boards of that size from a safe corner.
Lead leadOfWinners(const Contests& contests, mines::BoardSize size, const Sampling& sampling);

struct NextPosition {
    mines::Position position;
    double chance = 0;
};

/// Those that opening `tile` leads to, and in which the player must guess again.
std::vector<NextPosition> guessesAfter(const mines::Position& position, Point tile);

} // namespace surefoot::fit
