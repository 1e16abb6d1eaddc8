#pragma once

#include "candy/rules/planner.h"

#include <span>
#include <stop_token>

namespace surefoot::candy {

/// A move after which the best line that was found leads less far than after another.
struct CostlyMove {
    Instant before;
    /// Counted from 1, among the swaps and crushes.
    int number = 0;
    Effect played;
    Effect better;
    /// Where the best line after each leads, with only the points that it adds.
    Outlook afterPlayed;
    Outlook afterBetter;

    /// Its first member that is not 0 is above 0.
    Outlook cost() const {
        return {afterBetter.progress - afterPlayed.progress,
                afterBetter.spareSwaps - afterPlayed.spareSwaps,
                afterBetter.score - afterPlayed.score};
    }
};

struct Review {
    /// Only the last ones of a long game are judged.
    static constexpr std::size_t kMostMoves = 300;

    int judged = 0;
    /// Those for which nothing better was found.
    int best = 0;
    /// The few that cost most, in the order of play.
    std::vector<CostlyMove> costliest;
};

/// Judges each move by what the player could see. `game` is at its start.
Review review(Game game, std::span<const TimedInput> inputs, const std::stop_token& stop = {});

} // namespace surefoot::candy
