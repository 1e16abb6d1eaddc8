#pragma once

#include "mines/rules/game.h"

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace surefoot::mines {

enum class Judgement { Proved, ForcedGuess, NeedlessGuess, CertainMine };

/// A dig or chord, judged only by what the player could see before it.
struct ReviewedMove {
    /// Its place among the game's moves.
    std::size_t move = 0;
    Judgement judgement = Judgement::Proved;
    /// Of hitting a mine, on any of a chord's tiles.
    double mineChance = 0;
    /// The lowest on the board, for a move that was not proved.
    double lowestChance = 0;
    /// Where that was: a flag that misled a chord, or else the nearest safe tile if there was one.
    std::optional<Point> safestTile;
    bool hadSafeTile = false;
    /// That tile had a flag on it.
    bool hadWrongFlag = false;
    /// Otherwise the chances are estimates, and a proof may have been missed.
    bool exact = true;

    /// A forced guess with a risk more than a point above the lowest.
    bool wasNeedlesslyRisky() const {
        return judgement == Judgement::ForcedGuess && mineChance > lowestChance + 0.01;
    }
};

/// Every dig and chord from move `first` on. It is cut short if it is asked to stop.
std::vector<ReviewedMove> review(const Game& game, std::size_t first = 0,
                                 const std::stop_token& stop = {});
/// The same, handing each over as soon as it is judged.
void reviewEach(const Game& game, std::size_t first, const std::stop_token& stop,
                const std::function<void(const ReviewedMove&)>& take);

} // namespace surefoot::mines
