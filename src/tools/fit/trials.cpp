#include "tools/fit/trials.h"

#include "mines/player/candidates.h"
#include "mines/player/fitted_weights.h"
#include "mines/player/guesser.h"
#include "mines/player/layout_draw.h"
#include "mines/player/player.h"
#include "mines/solver/odds.h"
#include "tools/fit/named_weights.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace surefoot::fit {
namespace {

using namespace mines;

/// A trial draws its guesses at random from the most promising candidates.
constexpr std::size_t kCandidates = 12;
constexpr std::size_t kGuessesInTrial = 4;
/// The search that scores a guess, which is as deep as the default effort's third round.
constexpr Round kScoringRound{.moves = 3, .leastChance = 0.04};
constexpr std::int64_t kScoringBudget = 1'500'000;

class TrialMaker {
public:
    /// Empty where a tile is safe, or the weights play no part, or the count is too much work.
    std::optional<Trial> make(const Position& position, int layouts, Random& random) {
        if (!isChosenByWeights(position)) {
            return std::nullopt;
        }
        Trial trial = pickGuesses(random);
        if (trial.size() < 2) {
            return std::nullopt;
        }
        for (int drawn = 0; drawn < layouts; ++drawn) {
            const Layout layout = drawLayout(situation_.knowledge(), frontier_, random);
            for (TriedGuess& guess : trial) {
                guess.survived += layout.hasMine(guess.tile) ? 0 : 1.0 / layouts;
                guess.won += winsFrom(layout, position, guess.tile) ? 1.0 / layouts : 0;
            }
        }
        return trial;
    }

private:
    /// Counts the position as the player does, and says whether the player would look ahead.
    bool isChosenByWeights(const Position& position) {
        Budget budget(kDefaultBudget);
        Knowledge& knowledge = situation_.assume(Knowledge::withPlainMines(position));
        return situation_.count(frontier_, budget) == FrontierCounter::Outcome::Counted &&
               !knowledge.hasSafeCell() && knowledge.unknownCount() > 0 &&
               frontier_.take(knowledge, budget) == FrontierCounter::Outcome::Counted &&
               !guesser_.guessWithoutWeights(situation_, frontier_.parts(), kDefaultEffort, {});
    }

    Trial pickGuesses(Random& random) {
        std::vector<Prospect> candidates =
            pickCandidates(situation_, {situation_, guesser_.flips(), kFittedWeights}, kCandidates);
        Trial trial;
        while (!candidates.empty() && trial.size() < kGuessesInTrial) {
            std::swap(candidates[random.below(static_cast<int>(candidates.size()))],
                      candidates.back());
            const Cell cell = candidates.back().cell;
            candidates.pop_back();
            const std::optional<double> score = scoreOf(cell, kFittedWeights);
            // Skips a guess that scores as another does, since it is nearly always a mirror image.
            if (score && std::ranges::none_of(trial, [&](const TriedGuess& other) {
                    return std::abs(other.score - *score) < 1e-12;
                })) {
                trial.push_back({situation_.knowledge().tileOf(cell), *score,
                                 featuresOf(cell, *score), 1 - situation_.risk(cell)});
            }
        }
        return trial;
    }

    std::optional<double> scoreOf(Cell cell, const Weights& weights) {
        Budget budget(kScoringBudget);
        return lookahead_.score(situation_, {situation_, guesser_.flips(), weights}, cell,
                                kScoringRound, budget);
    }

    /// Measures the score's slope along each weight. While the search prefers the same lines, the
    /// score is linear in the weights, so the evaluator's formula need not be repeated here.
    Weights featuresOf(Cell cell, double score) {
        constexpr double kStep = 1e-6;
        Weights features;
        for (const NamedWeight& weight : kNamedWeights) {
            Weights nudged = kFittedWeights;
            nudged.*weight.member += kStep;
            features.*weight.member = (scoreOf(cell, nudged).value_or(score) - score) / kStep;
        }
        return features;
    }

    Situation situation_;
    FrontierCounter frontier_;
    Guesser guesser_;
    Lookahead lookahead_;
};

} // namespace

std::vector<Trial> trialsOfGame(BoardSize size, int layouts, Random random) {
    const Layout layout =
        randomLayout(size, bestStart(size.grid, FirstClick::Safe), FirstClick::Safe, random);
    Position position(size);
    TrialMaker maker;
    std::vector<Trial> trials;
    for (std::optional<Point> point = layout.start(); point; point = bestTile(position)) {
        const int tile = size.grid.indexOf(*point);
        if (layout.hasMine(tile)) {
            break;
        }
        position.open(tile, layout.number(tile));
        if (std::optional<Trial> trial = maker.make(position, layouts, random)) {
            trials.push_back(std::move(*trial));
        }
    }
    return trials;
}

std::vector<Observation> observationsOf(const Trial& trial) {
    const auto average = [&](auto valueOf) {
        double sum = 0;
        for (const TriedGuess& guess : trial) {
            sum += std::invoke(valueOf, guess);
        }
        return sum / static_cast<double>(trial.size());
    };
    const double won = average(&TriedGuess::won);
    if (won == 0) {
        return {};
    }
    // Takes out the luck of the draw in a guess's own safety, which is known exactly.
    const double wonIfSafe = won / average(&TriedGuess::survived);
    const auto winRateOf = [&](const TriedGuess& guess) {
        return guess.won + wonIfSafe * (guess.safety - guess.survived);
    };
    // Converts scores to win rates. They are in proportion, by a factor that is the position's own.
    const double winRate = average(winRateOf);
    const double scale = winRate / average(&TriedGuess::score);

    std::vector<Observation> observations;
    for (const TriedGuess& guess : trial) {
        Observation observation{.gain = winRateOf(guess) - winRate};
        for (const NamedWeight& weight : kNamedWeights) {
            const auto featureOf = [&](const TriedGuess& of) { return of.features.*weight.member; };
            observation.features.*weight.member = scale * (featureOf(guess) - average(featureOf));
        }
        observations.push_back(observation);
    }
    return observations;
}

} // namespace surefoot::fit
