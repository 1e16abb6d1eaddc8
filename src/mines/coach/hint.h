#pragma once

#include "mines/coach/group_proof.h"
#include "mines/coach/pattern.h"
#include "mines/coach/supposition.h"
#include "mines/solver/odds.h"

#include <algorithm>
#include <optional>
#include <stop_token>
#include <vector>

namespace surefoot::mines {

/// A next step, and why. Tiles are given by index.
struct Hint {
    enum class Kind { Open, Flag, Guess };

    Kind kind = Kind::Guess;
    int tile = 0;
    /// These numbers and flags, with the mine count if it is used, prove the step, and no number
    /// can be left out. The flags are all provably mines.
    std::vector<int> clues;
    std::vector<int> flags;
    bool usesMineCount = false;
    /// A flag on a provably safe tile: `tile` itself, or else the nearest.
    std::optional<int> wrongFlag;
    /// For a guess: a number with too many flags around it, though none is provably the wrong one.
    std::optional<int> overflagged;
    /// For a guess.
    double mineChance = 0;
    /// Otherwise the chance is an estimate, and a safe tile may have been missed.
    bool exact = true;

    /// Unopened tiles that it takes as safe. findHint() never does that.
    std::vector<int> cleared;
    /// Empty for a guess.
    std::optional<Naming> naming;
    /// The proof, in steps if there is one that short, and else in cases.
    std::vector<ProofStep> steps;
    std::vector<Supposition> cases;
    /// Only in a puzzle, where a clue may be one of these.
    std::shared_ptr<const Totals> totals;

    /// It is told a step or a case at a time.
    int pageCount() const {
        return static_cast<int>(std::max<std::size_t>(1, steps.size() + cases.size()));
    }
};

/// The simplest deduction there is, and of equals the nearest to `near`. A guess only where no
/// tile is safe. Empty if there is nothing left to do. `odds` are those of `position`.
std::optional<Hint> findHint(const Position& position, const Odds& odds, Point near,
                             const std::stop_token& stop = {});

/// The hint for one tile of a deduction, with its name and with what it takes from `proved`.
Hint hintFor(const Deduction& deduction, int tile, const ProvedTiles& proved);
/// Adds the steps, or else the cases.
void addProof(Hint& hint, const Position& position);

} // namespace surefoot::mines
