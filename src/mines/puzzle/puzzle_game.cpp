#include "mines/puzzle/puzzle_game.h"

#include "mines/coach/argument.h"
#include "mines/puzzle/clue_counting.h"
#include "mines/puzzle/solving.h"

namespace surefoot::mines {
namespace {

TileSet just(int tile) {
    TileSet tiles;
    tiles.insert(tile);
    return tiles;
}

/// What is left if the attempt is wrong.
std::optional<Certainty> countAgainst(Clues clues, PuzzleGame::Attempt attempt, Budget& budget) {
    clues.settle(just(attempt.tile), !attempt.asMine);
    return countClues(std::move(clues), budget);
}

} // namespace

PuzzleGame::PuzzleGame(Puzzle puzzle, const Progress& progress)
    : puzzle_(std::make_shared<const Puzzle>(std::move(puzzle))),
      state_(*puzzle_),
      mistakes_(progress.mistakes),
      hints_(progress.hints) {
    state_.flag(progress.flagged & puzzle_->mines());
    state_.open((progress.opened & puzzle_->tiles) - puzzle_->mines());
    for (const auto& [tile, colour] : progress.pencilMarks) {
        pencil(tile, colour);
    }
}

PuzzleGame::Progress PuzzleGame::progress() const {
    Progress progress{state_.opened(), state_.flagged(), pencilMarks_, mistakes_, hints_};
    std::erase_if(progress.pencilMarks,
                  [this](const auto& mark) { return !isInDoubt(mark.first); });
    return progress;
}

std::optional<std::vector<int>> PuzzleGame::play(Attempt attempt) {
    Budget budget(kPuzzleMoveBudget);
    const std::optional<Certainty> against = countAgainst(state_.clues(), attempt, budget);
    // Where the count is beyond the budget, a right move gets the benefit of the doubt.
    if (against ? against->isPossible : puzzle_->layout.hasMine(attempt.tile) != attempt.asMine) {
        ++mistakes_;
        return std::nullopt;
    }
    supposed_.clear();
    if (attempt.asMine) {
        state_.flag(just(attempt.tile));
        return std::vector{attempt.tile};
    }
    return state_.open(just(attempt.tile));
}

std::vector<int> PuzzleGame::finishClue(int id) {
    const std::vector<Clue>& list = state_.clues().list;
    const auto clue = std::ranges::find(list, id, &Clue::id);
    if (clue == list.end() || (clue->mines != 0 && clue->mines != clue->tiles.size())) {
        return {};
    }
    supposed_.clear();
    const TileSet tiles = clue->tiles;
    if (clue->mines == 0) {
        return state_.open(tiles);
    }
    state_.flag(tiles);
    return tiles.list();
}

void PuzzleGame::pencil(int tile, int colour) {
    if (std::exchange(pencilMarks_[tile], colour) == colour || colour == 0 || !isInDoubt(tile)) {
        pencilMarks_.erase(tile);
    }
}

void PuzzleGame::suppose(Attempt attempt) {
    const auto [mark, isNew] = supposed_.try_emplace(attempt.tile, attempt.asMine);
    if ((!isNew && std::exchange(mark->second, attempt.asMine) == attempt.asMine) ||
        !isInDoubt(attempt.tile)) {
        supposed_.erase(mark);
    }
}

std::vector<int> PuzzleGame::brokenClues() const {
    Clues clues = state_.clues();
    for (const auto& [tile, isMine] : supposed_) {
        clues.settle(just(tile), isMine);
    }
    clues.list.push_back(clues.count);
    std::vector<int> broken;
    for (const Clue& clue : clues.list) {
        if (clue.mines < 0 || clue.mines > clue.tiles.size()) {
            broken.push_back(clue.id);
        }
    }
    return broken;
}

std::optional<ShortStep> PuzzleGame::nextStep(int tile) const {
    if (state_.isSolved()) {
        return std::nullopt;
    }
    const Grid grid = puzzle_->grid();
    const auto distanceTo = [&](int other) {
        return squaredDistance(grid.pointOf(tile), grid.pointOf(other));
    };
    Budget budget(10 * kPuzzleMoveBudget);
    std::vector<ShortStep> steps = findShortSteps(state_.clues(), {}, budget);
    if (const std::optional<Certainty> all =
            steps.empty() ? countClues(state_.clues(), budget) : std::nullopt;
        all && !all->safe.isEmpty()) {
        return stepProving({std::ranges::min(all->safe.list(), {}, distanceTo)});
    }
    for (ShortStep& step : steps) {
        step.tiles = just(std::ranges::min(step.tiles.list(), {}, distanceTo));
    }
    const auto best = std::ranges::min_element(steps, {}, [&](const ShortStep& step) {
        return std::tuple(std::ranges::count(step.clues, Clue::kCount), step.areMines,
                          distanceTo(step.tiles.list().front()));
    });
    return best == steps.end() ? std::nullopt : std::optional(*best);
}

ShortStep PuzzleGame::stepProving(Attempt attempt) const {
    std::vector<Clue> all = state_.clues().list;
    std::ranges::stable_sort(all, {},
                             [&](const Clue& clue) { return !clue.tiles.contains(attempt.tile); });
    std::vector<int> ids(all.size() + 1, Clue::kCount);
    std::ranges::transform(all, ids.begin(), &Clue::id);
    Budget budget(10 * kPuzzleMoveBudget);
    ids = withoutSpareClues(ids, budget, [&](std::span<const int> some) {
        Clues clues = state_.clues();
        std::erase_if(clues.list,
                      [&](const Clue& clue) { return std::ranges::count(some, clue.id) == 0; });
        clues.isCounted = std::ranges::count(some, Clue::kCount) > 0;
        const std::optional<Certainty> against = countAgainst(clues, attempt, budget);
        return against && !against->isPossible;
    });
    return {ids, just(attempt.tile), attempt.asMine};
}

std::optional<ShortStep> PuzzleGame::refutation(Attempt attempt) const {
    Budget budget(kPuzzleMoveBudget);
    attempt.asMine = !attempt.asMine;
    const std::optional<Certainty> against = countAgainst(state_.clues(), attempt, budget);
    return against && !against->isPossible ? std::optional(stepProving(attempt)) : std::nullopt;
}

std::optional<TileSet> PuzzleGame::counterexample(Attempt attempt) const {
    Budget budget(kPuzzleMoveBudget);
    const std::optional<Certainty> against = countAgainst(state_.clues(), attempt, budget);
    if (!against || !against->isPossible) {
        return std::nullopt;
    }
    return attempt.asMine ? against->example : against->example | just(attempt.tile);
}

} // namespace surefoot::mines
