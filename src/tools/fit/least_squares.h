#pragma once

#include "mines/player/weights.h"

#include <optional>
#include <span>
#include <vector>

namespace surefoot::fit {

/// One guess, as it compares with the average of the guesses that were tried in its position.
struct Observation {
    /// What each weight is multiplied by, in the field of that weight.
    mines::Weights features;
    /// How much more often it won.
    double gain = 0;
};

/// The gain that these weights expect.
double predict(const mines::Weights& weights, const mines::Weights& features);

/// The squared errors of the predictions, summed.
double squaredError(const mines::Weights& weights, std::span<const Observation> observations);

/// The weights with the least squared error. Empty if the observations leave one undetermined.
std::optional<mines::Weights> fitWeights(std::span<const Observation> observations);

} // namespace surefoot::fit
