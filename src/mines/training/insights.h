#pragma once

#include "mines/coach/study.h"

namespace surefoot::mines {

/// What is kept of a game's study.
struct GameNotes {
    struct Step {
        Idea idea;
        /// Empty for a mistake, and after a pause.
        std::optional<Milliseconds> thinking;
        bool wentWrong = false;

        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;
    /// The places among the game's moves of its long thinks, and then of its mistakes.
    std::vector<std::size_t> stumbles;

    bool operator==(const GameNotes&) const = default;
};

/// A slip of the hand says nothing of an idea, and is left out.
GameNotes notesOf(const std::vector<StudiedMove>& moves);

/// How a player does at each idea, over all their games.
struct Insights {
    static constexpr int kFewestGames = 5;

    struct Line {
        Idea idea;
        int count = 0;
        int errors = 0;
        /// Of the thinking.
        std::optional<Milliseconds> median;
        /// All its thinking beyond `easyTime`.
        Milliseconds lost = 0;
        /// The median of the later half of its steps over that of the earlier, if there are enough.
        std::optional<double> trend;
    };

    struct Weakness {
        Line line;
        /// Otherwise it is slow.
        bool goesWrong = false;
    };

    int games = 0;
    /// The median thinking for a step of one number.
    std::optional<Milliseconds> easyTime;
    /// Most time lost first.
    std::vector<Line> lines;
    /// The costliest idea of those that are slow, or go wrong, more than chance explains.
    std::optional<Weakness> weakness;

    bool hasEnoughGames() const { return games >= kFewestGames && easyTime; }
};

class InsightsBuilder {
public:
    /// Oldest first.
    void add(const GameNotes& notes);
    Insights insights() const;

private:
    struct Tally {
        int count = 0;
        int errors = 0;
        std::vector<std::int32_t> times;
    };

    int games_ = 0;
    std::array<Tally, kIdeaCount> tallies_;
};

} // namespace surefoot::mines
