#include "mines/player/fitted_weights.h"
#include "tools/fit/named_weights.h"
#include "tools/fit/trials.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace surefoot::fit {
namespace {

using mines::Weights;

constexpr mines::BoardSize kTrialBoard{{12, 12}, 30};

Weights randomWeights(Random& random) {
    Weights weights;
    for (const NamedWeight& weight : kNamedWeights) {
        weights.*weight.member = random.between(-1, 1);
    }
    return weights;
}

void expectNearWeights(const std::optional<Weights>& fitted, const Weights& planted,
                       double within) {
    ASSERT_TRUE(fitted);
    for (const auto& [name, member] : kNamedWeights) {
        EXPECT_NEAR(fitted.value_or(Weights()).*member, planted.*member, within) << name;
    }
}

TEST(Fit, RecoversPlantedWeightsThroughNoise) {
    Random random(71);
    const Weights planted = randomWeights(random);
    std::vector<Observation> observations(5000);
    for (auto& [features, gain] : observations) {
        features = randomWeights(random);
        gain = predict(planted, features) + random.between(-0.5, 0.5);
    }
    const std::optional<Weights> fitted = fitWeights(observations);
    expectNearWeights(fitted, planted, 0.03);
    EXPECT_LT(squaredError(fitted.value_or(Weights()), observations),
              squaredError(planted, observations));
}

TEST(Fit, RefusesObservationsThatLeaveAWeightOpen) {
    Random random(72);
    std::vector<Observation> observations(100);
    for (Observation& observation : observations) {
        observation.features = randomWeights(random);
        observation.features.reserve = 2 * observation.features.base;
    }
    EXPECT_FALSE(fitWeights(observations));
    EXPECT_FALSE(fitWeights({}));
}

TEST(Fit, RecoversWeightsPlantedInRealPositions) {
    Random random(73);
    Weights planted = mines::kFittedWeights;
    for (const NamedWeight& weight : kNamedWeights) {
        planted.*weight.member *= random.between(0.5, 1.5);
    }
    std::vector<Observation> observations;
    for (int game = 0; game < 30; ++game) {
        for (Trial& trial : trialsOfGame(kTrialBoard, 0, Random(74, game))) {
            // Each position has its own chance of a win, which the fit has to see past.
            const double scale = random.between(0.1, 0.9);
            for (TriedGuess& guess : trial) {
                ASSERT_NEAR(predict(mines::kFittedWeights, guess.features), guess.score, 1e-4);
                guess.score = predict(planted, guess.features);
                guess.survived = guess.safety;
                guess.won = scale * guess.score;
            }
            const std::vector<Observation> more = observationsOf(trial);
            observations.insert(observations.end(), more.begin(), more.end());
        }
    }
    expectNearWeights(fitWeights(observations), planted, 1e-6);
}

TEST(Fit, PlaysGuessesOutOnLayoutsThatFitTheOdds) {
    int guesses = 0;
    double won = 0;
    for (int game = 0; guesses < 8 && game < 100; ++game) {
        for (const Trial& trial : trialsOfGame({{8, 8}, 12}, 100, Random(75, game))) {
            for (const TriedGuess& guess : trial) {
                ++guesses;
                won += guess.won;
                EXPECT_NEAR(guess.survived, guess.safety, 0.15);
                EXPECT_LE(guess.won, guess.survived);
            }
        }
    }
    ASSERT_GE(guesses, 8);
    EXPECT_GT(won / guesses, 0.3);
}

TEST(Fit, PrintsTheShippedWeightsAsTheirFileHasThem) {
    std::ostringstream file;
    file << std::ifstream(SUREFOOT_SOURCE_DIR "/src/mines/player/fitted_weights.h").rdbuf();
    EXPECT_NE(file.str().find(definitionOf(mines::kFittedWeights)), std::string::npos);
}

} // namespace
} // namespace surefoot::fit
