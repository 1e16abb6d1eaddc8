#include "mines/player/position_evaluator.h"

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr std::size_t kMostNooks = 8;
/// What a guess's promise gains if its number is sure to be sharp, and for the risk that is owed.
constexpr double kWorthOfSharpness = 0.12;
constexpr double kWorthOfOwed = 0.45;
/// A guess this unpromising is as good as none.
constexpr double kEvenOdds = 0.5;
/// Tiles with less risk than this are a reserve of good guesses.
constexpr double kLowRisk = 0.2;

/// Near 1 if a tile's number would speak only of the frontier: interior neighbours blur it.
double sharpnessOf(const Situation& situation, Cell cell) {
    const Knowledge& knowledge = situation.knowledge();
    double sharpness = 1;
    forEachBit(knowledge.unknownAround(cell), [&](int direction) {
        const bool interior = situation.isInterior(knowledge.neighbour(cell, direction));
        sharpness *= interior ? 1 - situation.interiorRisk() : 0.95;
    });
    return sharpness;
}

/// Roughly, the chance that all of a tile's unknown neighbours are safe.
double chanceOfClearing(const Situation& situation, Cell cell) {
    const Knowledge& knowledge = situation.knowledge();
    double chance = 1;
    forEachBit(knowledge.unknownAround(cell), [&](int direction) {
        chance *= 1 - situation.risk(knowledge.neighbour(cell, direction));
    });
    return chance;
}

double doubtOf(double risk) {
    return risk * (1 - risk);
}

struct SafeTiles {
    int count = 0;
    Cell sharpest = Knowledge::kNoCell;
    double sharpness = 0;
    double noneClears = 1;
};

SafeTiles safeTilesOf(const Situation& situation) {
    SafeTiles safe;
    double most = -1;
    for (const Cell cell : situation.knowledge().safeCells()) {
        if (situation.knowledge().fact(cell) == Fact::Safe && !situation.isPlainlyDead(cell)) {
            const double sharpness = sharpnessOf(situation, cell);
            ++safe.count;
            safe.sharpness += sharpness;
            safe.noneClears *= 1 - chanceOfClearing(situation, cell);
            if (sharpness > most) {
                most = sharpness;
                safe.sharpest = cell;
            }
        }
    }
    return safe;
}

} // namespace

PositionEvaluator::PositionEvaluator(const Situation& real, const PossibleFlips& flips,
                                     const Weights& weights)
    : flips_(flips),
      weights_(weights),
      late_(40.0 / (40 + real.interiorCount())),
      leastRisk_(real.interiorCount() > 0 ? real.interiorRisk() : 1) {
    for (const Cell cell : real.frontier()) {
        doubt_ += doubtOf(real.risk(cell));
        leastRisk_ = std::min(leastRisk_, real.risk(cell));
    }
    const Knowledge& knowledge = real.knowledge();
    const auto isSnugger = [&](Cell a, Cell b) {
        return ringSize(knowledge.unknownAround(a)) < ringSize(knowledge.unknownAround(b));
    };
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown && knowledge.unknownAround(cell) != 0 &&
            real.isInterior(cell) &&
            (nooks_.size() < kMostNooks || isSnugger(cell, nooks_.back()))) {
            nooks_.insert(std::upper_bound(nooks_.begin(), nooks_.end(), cell, isSnugger), cell);
            nooks_.resize(std::min(nooks_.size(), kMostNooks));
        }
    }
}

double PositionEvaluator::owedRisk(const Situation& situation, Cell unknown) const {
    const PossibleFlips::Stake stake = flips_.stakeOf(unknown);
    return std::min(stake.inside + stake.hiding, situation.risk(unknown));
}

double PositionEvaluator::promiseOf(const Situation& situation, Cell unknown) const {
    return (1 - situation.risk(unknown) + kWorthOfOwed * owedRisk(situation, unknown)) *
           (1 + kWorthOfSharpness * sharpnessOf(situation, unknown));
}

Evaluation PositionEvaluator::evaluate(const Situation& situation) const {
    const SafeTiles safe = safeTilesOf(situation);
    Evaluation evaluation{0, safe.count, safe.sharpest, {}};
    evaluation.guesses.fill({Knowledge::kNoCell, kEvenOdds});
    const auto offer = [&](Cell cell) {
        Prospect prospect{cell, promiseOf(situation, cell)};
        for (Prospect& held : evaluation.guesses) {
            if (prospect.promise > held.promise) {
                std::swap(prospect, held);
            }
        }
    };

    double leastRisk =
        situation.interiorCount() > 0 ? std::min(kEvenOdds, situation.interiorRisk()) : kEvenOdds;
    double secondRisk = leastRisk;
    double addedDoubt = -doubt_;
    double reserve = 0;
    for (const Cell cell : situation.frontier()) {
        const double risk = situation.risk(cell);
        addedDoubt += doubtOf(risk);
        const bool mayPromise =
            (1 - risk + kWorthOfOwed * owedRisk(situation, cell)) * (1 + kWorthOfSharpness) >
            evaluation.guesses.back().promise;
        if ((mayPromise || risk < std::max(kLowRisk, secondRisk)) &&
            !situation.isPlainlyDead(cell)) {
            reserve += std::max(0.0, kLowRisk - risk);
            secondRisk = std::min(secondRisk, std::max(leastRisk, risk));
            leastRisk = std::min(leastRisk, risk);
            if (mayPromise) {
                offer(cell);
            }
        }
    }
    const auto nook = std::find_if(nooks_.begin(), nooks_.end(), [&](Cell cell) {
        return situation.knowledge().fact(cell) == Fact::Unknown && situation.isInterior(cell);
    });
    if (nook != nooks_.end()) {
        offer(*nook);
    }

    const double nextLoss = 1 - evaluation.guesses.front().promise;
    const double lossIfStuck =
        weights_.stuckBase + weights_.stuckNextLoss * nextLoss +
        (weights_.stuckDoubt + weights_.stuckLateDoubt * late_) * addedDoubt +
        weights_.stuckSecondRisk * secondRisk * safe.noneClears;
    const double momentum = weights_.clearing * (1 - safe.noneClears) * leastRisk_ +
                            weights_.rootOfSharpness * std::sqrt(safe.sharpness);
    const double choice = weights_.reserve * reserve + weights_.rootOfReserve * std::sqrt(reserve) +
                          weights_.nextLoss * nextLoss +
                          (safe.count == 0 ? weights_.leastRiskIfStuck * leastRisk : 0);
    // The more safe tiles there are, the less likely it is that the next guess will be needed.
    evaluation.worth = weights_.base + momentum + choice - lossIfStuck / (1 + safe.count);
    return evaluation;
}

double PositionEvaluator::firstBonus(const Situation& real, Cell cell) const {
    const Knowledge& knowledge = real.knowledge();
    const double risk = real.risk(cell);
    const double inside = flips_.stakeOf(cell).inside;
    int minesAround = 0;
    bool touchesFrontier = false;
    for (int direction = 0; direction < 8; ++direction) {
        const Cell around = knowledge.neighbour(cell, direction);
        minesAround += knowledge.fact(around) == Fact::Mine ? 1 : 0;
        touchesFrontier = touchesFrontier ||
                          (knowledge.fact(around) == Fact::Unknown && !real.isInterior(around));
    }
    // Falls from 1 towards 0 as the first tiles are opened.
    double early = static_cast<double>(knowledge.unknownCount()) / knowledge.grid().tileCount();
    for (int squaring = 0; squaring < 3; ++squaring) {
        early *= early;
    }

    const double riskRepaid = weights_.firstOwedRisk * owedRisk(real, cell) +
                              weights_.firstFlipRisk * inside * leastRisk_ +
                              (weights_.firstRisk + weights_.firstEarlyRisk * early) * risk;
    const double ifSafe = (inside > 0 ? weights_.safeFlipShare * std::min(1.0, inside / risk) : 0) +
                          (touchesFrontier ? 0 : weights_.safeAwayFromFrontier * leastRisk_) +
                          late_ * (weights_.safeLateMines * minesAround +
                                   (real.isInterior(cell) ? weights_.safeLateInterior : 0)) +
                          weights_.safeSharpness * sharpnessOf(real, cell) +
                          weights_.safeUnknownNeighbours * ringSize(knowledge.unknownAround(cell));
    return riskRepaid + (1 - risk) * ifSafe;
}

double PositionEvaluator::laterBonus(const Situation& situation, Cell cell) const {
    return situation.knowledge().fact(cell) == Fact::Safe
               ? weights_.laterSafeMove
               : weights_.laterOwedRisk * owedRisk(situation, cell);
}

} // namespace surefoot::mines
