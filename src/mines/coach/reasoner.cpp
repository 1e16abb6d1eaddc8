#include "mines/coach/reasoner.h"

#include <algorithm>
#include <limits>

namespace surefoot::mines {
namespace {

/// Short steps are looked for among this many numbers, the nearest.
constexpr std::size_t kMostCluesInReach = 128;

} // namespace

std::vector<Reasoner::Step> Reasoner::stepsTo(int tile) {
    Budget budget(kDefaultBudget, stop_);
    Argument argument(proved_, budget);
    clues_ = proved_.cluesReachedFrom(tile, kMostCluesInReach);
    applySingles(tile);
    while (proved_.isUnknown(tile) && advance(tile, argument, budget)) {
        applySingles(tile);
    }

    std::vector<bool> needed(steps_.size());
    markNeeded(tile, needed);
    std::vector<Step> steps;
    for (std::size_t place = 0; place < steps_.size(); ++place) {
        if (needed[place]) {
            steps.push_back(std::move(steps_[place]));
        }
    }
    for (const auto& [decided, place] : std::exchange(decidedBy_, {})) {
        proved_.set(decided, Fact::Unknown);
    }
    steps_.clear();
    return steps;
}

bool Reasoner::advance(int tile, Argument& argument, const Budget& budget) {
    if (applyPairs(tile)) {
        return true;
    }
    std::optional<std::vector<int>> clues =
        argument.chainDeciding(tile, std::numeric_limits<std::size_t>::max());
    const bool counts = !clues;
    if (counts) {
        // The count takes in the whole board, so first all that is plain there is settled.
        const std::size_t before = steps_.size();
        clues_ = proved_.clues();
        applySingles(tile);
        if (steps_.size() > before || applyPairs(tile)) {
            return true;
        }
        if (!argument.decides(clues_, true, tile)) {
            return false;
        }
        clues = argument.shortened(clues_, true, tile);
    }
    // Some of the numbers may make a step of their own, from which the rest is easy.
    const std::vector<int> fewest =
        withoutSpareClues(*clues, budget, [&](std::span<const int> some) {
            return !argument.deductionFrom(some, counts).isEmpty();
        });
    Deduction deduction = argument.deductionFrom(fewest, false);
    if (counts && deduction.isEmpty()) {
        deduction = argument.deductionFrom(fewest, true);
    }
    if (deduction.isEmpty()) {
        return false;
    }
    apply(std::move(named({std::move(deduction)}).front()));
    return true;
}

void Reasoner::applySingles(int tile) {
    for (bool found = true; found && proved_.isUnknown(tile) && !stop_.stop_requested();) {
        std::vector<Deduction> round;
        for (const int clue : clues_) {
            if (Deduction single = deduceFromOne(clue, proved_); !single.isEmpty()) {
                round.push_back(std::move(single));
            }
        }
        std::ranges::stable_sort(round, {}, [this](const Deduction& single) {
            return proved_.position().number(single.clues.front());
        });
        found = !round.empty();
        for (Step& step : named(std::move(round))) {
            apply(std::move(step));
        }
    }
}

// All of a round is found before any of it is applied, so that no step leans on its equal.
bool Reasoner::applyPairs(int tile) {
    std::vector<Step> round = named(deduceFromPairs(clues_, proved_));
    std::ranges::stable_sort(round, {}, [tile](const Step& step) {
        return std::pair(step.deduction.factOf(tile) == Fact::Unknown, step.hint.naming->idea);
    });
    for (Step& step : round) {
        const Family family = step.hint.naming->idea.family;
        if (!steps_.empty() && family != steps_.back().hint.naming->idea.family) {
            applySingles(tile);
        }
        apply(std::move(step));
    }
    return !round.empty() && !stop_.stop_requested();
}

std::vector<Reasoner::Step> Reasoner::named(std::vector<Deduction> deductions) const {
    std::vector<Step> steps;
    steps.reserve(deductions.size());
    for (Deduction& deduction : deductions) {
        const int tile = (deduction.safe.empty() ? deduction.mines : deduction.safe).front();
        Hint hint = hintFor(deduction, tile, proved_);
        steps.push_back({std::move(deduction), std::move(hint)});
    }
    return steps;
}

void Reasoner::apply(Step step) {
    for (const Fact fact : {Fact::Safe, Fact::Mine}) {
        for (const int tile : fact == Fact::Safe ? step.deduction.safe : step.deduction.mines) {
            if (proved_.isUnknown(tile)) {
                proved_.set(tile, fact);
                decidedBy_[tile] = steps_.size();
            }
        }
    }
    steps_.push_back(std::move(step));
}

void Reasoner::markNeeded(int tile, std::vector<bool>& needed) {
    for (std::vector<int> wanted{tile}; !wanted.empty();) {
        const auto found = decidedBy_.find(wanted.back());
        wanted.pop_back();
        if (found == decidedBy_.end() || needed[found->second]) {
            continue;
        }
        needed[found->second] = true;
        auto& [deduction, hint] = steps_[found->second];
        hint.tile = found->first;
        hint.kind = deduction.factOf(hint.tile) == Fact::Mine ? Hint::Kind::Flag : Hint::Kind::Open;
        wanted.insert(wanted.end(), hint.flags.begin(), hint.flags.end());
        wanted.insert(wanted.end(), hint.cleared.begin(), hint.cleared.end());
    }
}

std::vector<Hint> explainTile(const Position& position, const Odds& odds, int tile,
                              const std::stop_token& stop) {
    constexpr std::ptrdiff_t kMostHintsTold = 6;
    if (const Fact fact = odds.tiles[tile].fact; fact != Fact::Safe && fact != Fact::Mine) {
        return {};
    }
    ProvedTiles proved(position);
    for (int other = 0; other < position.grid().tileCount(); ++other) {
        if (other != tile && position.isFlagged(other) && odds.tiles[other].fact == Fact::Mine) {
            proved.set(other, Fact::Mine);
        }
    }
    std::vector<Reasoner::Step> steps = Reasoner(proved, stop).stepsTo(tile);
    // Of a long way, the first steps of one number are only drawn.
    auto spare = std::ssize(steps) - kMostHintsTold;
    std::vector<Hint> hints;
    for (auto& [deduction, hint] : steps) {
        if (hint.naming->idea.family != Family::OneNumber || hint.tile == tile || spare-- <= 0) {
            addProof(hint, position);
            hints.push_back(std::move(hint));
        }
    }
    if (!hints.empty() && position.isFlagged(tile) && hints.back().kind == Hint::Kind::Open) {
        hints.back().wrongFlag = tile;
    }
    return hints;
}

} // namespace surefoot::mines
