#include "mines/player/guesser.h"

#include "mines/player/candidates.h"
#include "mines/player/endgame.h"
#include "mines/player/fitted_weights.h"
#include "mines/player/player.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// How the endgame is searched when there are at most so many layouts.
struct EndgameTier {
    std::size_t mostLayouts = 0;
    Breadth breadth;
};

struct Style {
    std::array<EndgameTier, 3> endgames;
    /// The first round's field is also the number of candidates.
    std::array<Round, 4> rounds;
    std::int64_t endgameBudget = 0;
    std::int64_t lookaheadBudget = 0;
};

/// For each effort from 1 up. An endgame gains more from trying many first guesses than from
/// trying many later ones.
constexpr std::array<Style, kMostEffort> kStyles{{
    {.endgames = {{{500, {64, 6}}, {4000, {32, 3}}, {25'000, {24, 2}}}},
     .rounds = {{{32, 0, 0, 0.04}, {12, 0.95, 1, 0.04}, {6, 0.98, 3, 0.04}, {3, 0.992, 4, 0.015}}},
     .endgameBudget = 12'000'000,
     .lookaheadBudget = 1'500'000},
    {.endgames = {{{1000, {64, 8}}, {10'000, {32, 3}}, {80'000, {24, 2}}}},
     .rounds = {{{36, 0, 0, 0.03}, {14, 0.94, 1, 0.03}, {7, 0.975, 3, 0.025}, {4, 0.99, 5, 0.006}}},
     .endgameBudget = 40'000'000,
     .lookaheadBudget = 5'000'000},
    {.endgames = {{{5000, {64, 64}}, {50'000, {32, 3}}, {300'000, {24, 2}}}},
     .rounds = {{{48, 0, 0, 0.02}, {20, 0.93, 2, 0.02}, {8, 0.975, 4, 0.005}, {4, 0.99, 6, 0.001}}},
     .endgameBudget = 150'000'000,
     .lookaheadBudget = 20'000'000},
}};

const Style& styleAt(int effort) {
    return kStyles[std::min<std::size_t>(effort, kStyles.size()) - 1];
}

std::optional<Cell> playEndgame(const Situation& situation, std::span<const ChartedPart> parts,
                                const Style& style, Budget budget) {
    const Knowledge& knowledge = situation.knowledge();
    const std::size_t mostLayouts = style.endgames.back().mostLayouts;
    std::optional<LayoutList> list;
    for (std::size_t index = 0; index < parts.size() && !list; ++index) {
        list = listEnclosed(knowledge, parts[index], mostLayouts);
    }
    if (!list && static_cast<double>(situation.layouts()) <= static_cast<double>(mostLayouts)) {
        list = listBoard(knowledge, parts, mostLayouts);
    }
    for (const EndgameTier& tier : style.endgames) {
        if (list && list->layouts.size() <= tier.mostLayouts) {
            const std::optional<EndgamePlan> plan = searchEndgame(*list, tier.breadth, budget);
            return plan ? std::optional(plan->first) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Cell> Guesser::guessWithoutWeights(const Situation& situation,
                                                 std::span<const ChartedPart> parts, int effort,
                                                 const std::stop_token& stop) {
    const Style& style = styleAt(effort);
    if (const std::optional<Cell> flip = findCertainFlip(situation)) {
        return *flip;
    }
    if (const std::optional<Cell> cell =
            playEndgame(situation, parts, style, Budget(style.endgameBudget, stop))) {
        return *cell;
    }
    Budget forFlips(style.lookaheadBudget / 4, stop);
    flips_.find(situation, frontier_, forFlips);
    return flips_.freeGuess();
}

Cell Guesser::guess(const Situation& situation, std::span<const ChartedPart> parts, int effort,
                    const std::stop_token& stop) {
    if (const std::optional<Cell> cell = guessWithoutWeights(situation, parts, effort, stop)) {
        return *cell;
    }
    const Style& style = styleAt(effort);
    const PositionEvaluator evaluator(situation, flips_, kFittedWeights);
    Budget budget(style.lookaheadBudget, stop);
    return lookahead_.choose(situation, evaluator,
                             pickCandidates(situation, evaluator, style.rounds.front().field),
                             style.rounds, budget);
}

} // namespace surefoot::mines
