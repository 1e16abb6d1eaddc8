#include "mines/puzzle/solving.h"

#include "mines/puzzle/clue_counting.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

void playSteps(PuzzleState& state, const std::vector<ShortStep>& steps) {
    TileSet safe;
    TileSet mines;
    for (const ShortStep& step : steps) {
        TileSet& tiles = step.areMines ? mines : safe;
        tiles = tiles | step.tiles;
    }
    state.flag(mines);
    state.open(safe);
}

} // namespace

std::optional<Solution> solveBySteps(const Puzzle& puzzle, Reach reach, Budget& budget) {
    Solution solution;
    for (PuzzleState state(puzzle); !state.isSolved();) {
        const std::vector<ShortStep> steps = findShortSteps(state.clues(), reach, budget);
        if (steps.empty()) {
            return std::nullopt;
        }
        const auto allNeed = [&](auto isOfKind) {
            return std::ranges::all_of(steps, [&](const ShortStep& step) {
                return std::ranges::any_of(step.clues, isOfKind);
            });
        };
        const bool needsCount = allNeed([](int id) { return id == Clue::kCount; });
        if (steps.front().clues.size() > 1) {
            solution.lengths.push_back(static_cast<int>(steps.front().clues.size()));
            solution.withCount += needsCount ? 1 : 0;
        }
        solution.withTotals += allNeed([](int id) { return id >= Clue::kFirstTotal; }) ? 1 : 0;
        playSteps(state, steps);
    }
    return solution;
}

std::optional<int> countStalls(const Puzzle& puzzle) {
    int stalls = 0;
    for (PuzzleState state(puzzle); !state.isSolved();) {
        Budget budget(kPuzzleMoveBudget / 4);
        if (const auto steps = findShortSteps(state.clues(), {1, false}, budget); !steps.empty()) {
            playSteps(state, steps);
            continue;
        }
        const std::optional<Certainty> certainty = countClues(state.clues(), budget);
        if (!certainty || certainty->safe.isEmpty()) {
            return std::nullopt;
        }
        ++stalls;
        playSteps(state, {{{}, certainty->mines, true}, {{}, certainty->safe, false}});
    }
    return stalls;
}

} // namespace surefoot::mines
