#include "mines/training/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace surefoot::mines {
namespace {

/// Rating points to one unit of the system's inner scale.
constexpr double kGlickoScale = 400 / std::numbers::ln10;
/// How fast the volatility may change.
constexpr double kTau = 0.5;

/// Finds where the system's equation for the volatility crosses zero, by halving.
double volatilityAfter(double volatility, double spread, double variance, double improvement) {
    const double before = std::log(volatility * volatility);
    double low = before - 10;
    double high = before + 10;
    for (int round = 0; round < 50; ++round) {
        const double middle = (low + high) / 2;
        const double total = spread * spread + variance + std::exp(middle);
        const double slope =
            std::exp(middle) * (improvement * improvement - total) / (2 * total * total) -
            (middle - before) / (kTau * kTau);
        (slope > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

Glicko Glicko::after(std::span<const Result> results) const {
    double information = 0;
    double surprise = 0;
    for (const Result& result : results) {
        const double theirSpread = result.opponentDeviation / kGlickoScale / std::numbers::pi;
        const double weight = 1 / std::sqrt(1 + 3 * theirSpread * theirSpread);
        const double expected =
            1 / (1 + std::exp(-weight * (rating - result.opponent) / kGlickoScale));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * ((result.won ? 1 : 0) - expected);
    }
    information = std::max(information, 1e-12);
    const double spread = deviation / kGlickoScale;
    const double next =
        volatilityAfter(volatility, spread, 1 / information, surprise / information);
    const double variance = 1 / (1 / (spread * spread + next * next) + information);
    return {rating + kGlickoScale * variance * surprise, kGlickoScale * std::sqrt(variance), next};
}

} // namespace surefoot::mines
