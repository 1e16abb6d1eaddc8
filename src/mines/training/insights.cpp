#include "mines/training/insights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace surefoot::mines {
namespace {

constexpr std::size_t kMostLongThinksKept = 3;
/// A shorter think is not worth a drill, however quick the player's other moves are.
constexpr Milliseconds kShortestThinkKept = 2000;
constexpr std::size_t kFewestStepsForTrend = 16;
/// An idea is slow if it takes this many times as long as an easy step.
constexpr double kSlow = 1.5;
/// What a mistake weighs against time, in choosing between weaknesses.
constexpr Milliseconds kCostOfError = 30'000;

std::optional<Milliseconds> medianOf(std::vector<std::int32_t> times) {
    if (times.empty()) {
        return std::nullopt;
    }
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

std::optional<double> trendOf(const std::vector<std::int32_t>& times) {
    if (times.size() < kFewestStepsForTrend) {
        return std::nullopt;
    }
    const auto middle = times.begin() + std::ssize(times) / 2;
    const Milliseconds earlier = *medianOf({times.begin(), middle});
    const Milliseconds later = *medianOf({middle, times.end()});
    return earlier > 0 ? std::optional(static_cast<double>(later) / static_cast<double>(earlier))
                       : std::nullopt;
}

/// Whether so many hits are more than this chance explains. By Chernoff's bound, chance alone
/// passes less than once in 2,000 times.
bool isBeyondChance(std::int64_t hits, std::int64_t tries, double chance) {
    const double share =
        static_cast<double>(hits) / static_cast<double>(std::max<std::int64_t>(1, tries));
    if (share <= chance) {
        return false;
    }
    const double misses = share < 1 ? (1 - share) * std::log((1 - share) / (1 - chance)) : 0;
    return static_cast<double>(tries) * (share * std::log(share / chance) + misses) >
           std::log(2000);
}

} // namespace

GameNotes notesOf(const std::vector<StudiedMove>& moves) {
    GameNotes notes;
    for (const std::size_t place : longestThinks(moves, kMostLongThinksKept)) {
        if (moves[place].idea && moves[place].time.thinking() >= kShortestThinkKept) {
            notes.stumbles.push_back(moves[place].move);
        }
    }
    for (const StudiedMove& move : moves) {
        if (!move.idea || move.meant) {
            continue;
        }
        const bool isTimed = !move.isMistake() && move.time.pause == 0;
        notes.steps.push_back({*move.idea,
                               isTimed ? std::optional(move.time.thinking()) : std::nullopt,
                               move.isMistake()});
        if (move.isMistake()) {
            notes.stumbles.push_back(move.move);
        }
    }
    return notes;
}

void InsightsBuilder::add(const GameNotes& notes) {
    games_ += notes.steps.empty() ? 0 : 1;
    for (const GameNotes::Step& step : notes.steps) {
        Tally& tally = tallies_[numberOf(step.idea)];
        ++tally.count;
        tally.errors += step.wentWrong ? 1 : 0;
        if (step.thinking) {
            tally.times.push_back(
                static_cast<std::int32_t>(std::min<Milliseconds>(*step.thinking, INT32_MAX)));
        }
    }
}

Insights InsightsBuilder::insights() const {
    std::vector<std::int32_t> easy;
    double count = 0;
    double errors = 0;
    for (int number = 0; number < kIdeaCount; ++number) {
        const Tally& tally = tallies_[number];
        count += tally.count;
        errors += tally.errors;
        if (ideaNumbered(number).family == Family::OneNumber) {
            easy.insert(easy.end(), tally.times.begin(), tally.times.end());
        }
    }
    Insights found{games_, medianOf(std::move(easy))};
    const Milliseconds easyTime = found.easyTime.value_or(0);
    Milliseconds highestCost = 0;
    for (int number = 0; number < kIdeaCount; ++number) {
        const Tally& tally = tallies_[number];
        if (tally.count == 0) {
            continue;
        }
        Insights::Line line{ideaNumbered(number), tally.count, tally.errors, medianOf(tally.times)};
        line.trend = trendOf(tally.times);
        if (line.idea.family != Family::OneNumber && found.easyTime) {
            const Milliseconds total =
                std::reduce(tally.times.begin(), tally.times.end(), Milliseconds{0});
            line.lost = std::max<Milliseconds>(0, total - easyTime * std::ssize(tally.times));
        }
        found.lines.push_back(line);

        const auto slower =
            std::ranges::count_if(tally.times, [&](auto time) { return time > easyTime; });
        const bool isSlow = line.lost > 0 && line.median >= kSlow * static_cast<double>(easyTime) &&
                            isBeyondChance(slower, std::ssize(tally.times), 0.5);
        const bool goesWrong = line.errors >= 3 && isBeyondChance(line.errors, line.count,
                                                                  (errors - line.errors + 1) /
                                                                      (count - line.count + 2));
        const Milliseconds slowCost = isSlow ? line.lost : 0;
        const Milliseconds errorCost = goesWrong ? line.errors * kCostOfError : 0;
        if (found.hasEnoughGames() && slowCost + errorCost > highestCost) {
            highestCost = slowCost + errorCost;
            found.weakness = {line, errorCost > slowCost};
        }
    }
    std::ranges::stable_sort(found.lines, std::greater(), [](const Insights::Line& line) {
        return std::pair(line.lost, line.count);
    });
    return found;
}

} // namespace surefoot::mines
