#pragma once

#include "mines/coach/hint.h"
#include "mines/rules/replay.h"

namespace surefoot::mines {

constexpr BoardSize kDrillSize{{9, 7}, 12};

/// A position in which the player is to find something that can be proved.
struct Drill {
    enum class Answer {
        /// The move changes nothing that counts.
        None,
        Right,
        /// It is proved, but is not what this drill asks for.
        Elsewhere,
        Wrong,
    };

    /// Its clicks lead to the position.
    Replay start;
    /// What can be proved of each tile.
    std::vector<Fact> facts;
    /// The easiest way on.
    Hint solution;
    /// Where to look, or nothing for the whole board.
    std::vector<int> lit;
    /// The tiles that count, in order. If there are none, all that can be proved do.
    std::vector<int> wanted;
    int rating = 0;

    Answer judge(const Move& move, const Position& position) const;
};

/// A formula on the length of a proof, the subtracting that it takes, and the numbers that distract
/// from it. It is on the scale of the players' ratings, and was not measured on people.
int ratingOf(const Hint& hint, const Position& position);

/// A position from a small no-guess game, whose easiest ways on are all cases of the idea. Empty
/// only if it was stopped.
std::optional<Drill> makeDrill(Idea idea, Random& random, const std::stop_token& stop = {});
/// The same for any idea, with a rating near this one.
std::optional<Drill> makeDrillNear(int rating, Random& random, const std::stop_token& stop = {});

/// The position before a move of a game, in another of its turns and mirrors for each `showing`.
/// Empty if that move had nothing to prove.
std::optional<Drill> drillOfMove(const Replay& replay, std::size_t move, int showing,
                                 const std::stop_token& stop = {});

} // namespace surefoot::mines
