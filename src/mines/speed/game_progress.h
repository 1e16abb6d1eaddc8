#pragma once

#include "mines/coach/review.h"
#include "mines/rules/replay.h"
#include "mines/speed/figures.h"

#include <limits>

namespace surefoot::mines {

/// Counts the kinds of clicks and the pointer's path, as a game goes on. It sees no mines.
class HandCounter {
public:
    /// Takes what was added to the two lists since the last call. They may only have grown.
    void follow(const std::vector<Move>& clicks, const std::vector<PointerSample>& trail,
                Grid grid);
    void add(const Move& click);
    void add(const PointerSample& sample, Grid grid);
    /// Sets the clicks, their kinds and the path.
    void fillIn(Figures& figures) const;

private:
    int left_ = 0;
    int right_ = 0;
    int chords_ = 0;
    std::size_t samples_ = 0;
    double path_ = 0;
    std::optional<Point> lastOnBoard_;
};

/// The figures of a game at every moment of it.
class GameProgress {
public:
    explicit GameProgress(const Replay& replay);

    /// Adds the luck from a review of the whole game, unless that rests on estimates.
    template <typename Moves>
    void addLuck(const Moves& review) {
        if (std::ranges::all_of(review, &ReviewedMove::exact)) {
            luck_.clear();
            std::ranges::for_each(review, [this](const ReviewedMove& move) { addLuckOf(move); });
            board_.luck = 0;
        }
    }
    void setFewestClicks(std::int64_t count) { board_.fewestClicks = count; }

    /// After the clicks up to that time, but no more than `mostMoves` that changed the game.
    Figures at(Milliseconds time, std::size_t mostMoves = std::numeric_limits<int>::max()) const;
    Figures atEnd() const { return at(time_); }
    int openedAt(Milliseconds time) const;
    /// Empty if it never opened so many tiles.
    std::optional<Milliseconds> timeToOpen(int tiles) const;

private:
    /// How things stand after a click.
    struct Moment {
        Milliseconds time = 0;
        HandCounter hand;
        std::size_t moves = 0;
        int effectiveClicks = 0;
        int solved = 0;
        int opened = 0;
    };

    void addLuckOf(const ReviewedMove& move);

    Figures board_;
    Milliseconds time_;
    /// The first is before any click.
    std::vector<Moment> moments_{Moment()};
    /// The moves that took no luck: the first dig, and one that lost.
    std::size_t firstDig_ = 0;
    std::optional<std::size_t> losingMove_;
    /// A move's place, and the luck up to and with it.
    std::vector<std::pair<std::size_t, double>> luck_;
};

} // namespace surefoot::mines
