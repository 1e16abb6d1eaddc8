#include "mines/training/training_rules.h"

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr std::int64_t kMinute = 60'000;
/// Each ends a little early, so that the same hour of that day will do.
constexpr std::int64_t kEarly = 240 * kMinute;
constexpr std::array kIntervals{10 * kMinute, kRepetitionDay - kEarly, 3 * kRepetitionDay - kEarly,
                                8 * kRepetitionDay - kEarly};

} // namespace

Glicko ratingAfter(const Glicko& player, int drillRating, bool solved, bool ideaWasTold) {
    constexpr double kDrillDeviation = 100;
    /// So that the rating keeps up with a player who improves.
    constexpr double kLeastDeviation = 60;
    const Glicko::Result result{static_cast<double>(drillRating), kDrillDeviation, solved};
    const Glicko full = player.after({&result, 1});
    const double share = ideaWasTold ? 0.5 : 1;
    return {std::lerp(player.rating, full.rating, share),
            std::clamp(std::lerp(player.deviation, full.deviation, share), kLeastDeviation,
                       Glicko().deviation),
            full.volatility};
}

Milliseconds Rush::answer(bool right) {
    score += right ? 1 : 0;
    run = right ? run + 1 : 0;
    if (!right) {
        return -kPenalty;
    }
    return run % kRunForBonus == 0 ? kBonus : 0;
}

bool Repetition::isLearnt() const {
    return level >= std::ssize(kIntervals);
}

void Repetition::answer(std::int64_t at, bool right, bool quick) {
    ++showings;
    level = right ? level + (quick ? 1 : 0) : 0;
    dueAt = at + kIntervals[std::clamp<std::size_t>(level, right ? 1 : 0, kIntervals.size() - 1)];
}

Milliseconds quickTimeFor(const Drill& drill) {
    return 3000 + 2000 * std::ssize(drill.solution.clues);
}

} // namespace surefoot::mines
