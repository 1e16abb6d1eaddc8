#pragma once

#include "core/stopwatch.h"
#include "mines/training/drill.h"
#include "mines/training/glicko.h"

namespace surefoot::mines {

/// The rating after a first try at a drill. One whose idea was told counts half.
Glicko ratingAfter(const Glicko& player, int drillRating, bool solved, bool ideaWasTold);

/// Three minutes of ever harder drills.
struct Rush {
    static constexpr Milliseconds kLength = 180'000;
    static constexpr Milliseconds kPenalty = 10'000;
    /// Each run of so many right answers adds time.
    static constexpr int kRunForBonus = 5;
    static constexpr Milliseconds kBonus = 5000;

    int score = 0;
    int run = 0;

    int nextRating() const { return 600 + 35 * score; }
    /// Returns the time that it gains, or as a negative number, loses.
    Milliseconds answer(bool right);
};

constexpr std::int64_t kRepetitionDay = std::int64_t{24} * 60 * 60 * 1000;

/// When a mistake of one's own comes back. Times are in milliseconds since 1970.
struct Repetition {
    /// The right and quick answers in a row.
    int level = 0;
    int showings = 0;
    std::int64_t dueAt = 0;

    /// It was quick often enough, and does not come back.
    bool isLearnt() const;
    void answer(std::int64_t at, bool right, bool quick);
};

/// The longest answer to a drill that counts as quick.
Milliseconds quickTimeFor(const Drill& drill);

} // namespace surefoot::mines
