#pragma once

#include "core/random.h"
#include "mines/rules/board_size.h"
#include "tools/fit/least_squares.h"

#include <vector>

namespace surefoot::fit {

/// A guess that was scored by the search, and then played out.
struct TriedGuess {
    int tile = 0;
    /// The search's score with the shipped weights, and its slope along each weight.
    double score = 0;
    mines::Weights features;
    /// The exact chance that the tile is safe.
    double safety = 0;
    /// The shares of the drawn layouts in which it was safe, and in which the game was won.
    double survived = 0;
    double won = 0;
};

/// Several guesses in one position, all played out on the same layouts.
using Trial = std::vector<TriedGuess>;

/// Plays one random game, and makes a trial of each position in which the weights choose the guess.
/// Each guess is played out on so many `layouts`.
std::vector<Trial> trialsOfGame(mines::BoardSize size, int layouts, Random random);

/// Compares each guess of a trial with their average. Empty if none ever won.
std::vector<Observation> observationsOf(const Trial& trial);

} // namespace surefoot::fit
