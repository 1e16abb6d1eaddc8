#include "tools/fit/least_squares.h"

#include "tools/fit/named_weights.h"

namespace surefoot::fit {

double predict(const mines::Weights& weights, const mines::Weights& features) {
    double sum = 0;
    for (const NamedWeight& weight : kNamedWeights) {
        sum += weights.*weight.member * features.*weight.member;
    }
    return sum;
}

double squaredError(const mines::Weights& weights, std::span<const Observation> observations) {
    double sum = 0;
    for (const auto& [features, gain] : observations) {
        const double error = predict(weights, features) - gain;
        sum += error * error;
    }
    return sum;
}

std::optional<mines::Weights> fitWeights(std::span<const Observation> observations) {
    constexpr std::size_t kCount = kNamedWeights.size();
    // A feature is undetermined if the others explain all but this share of it, or if it is no more
    // than rounding noise.
    constexpr double kLeastOwnShare = 1e-10;
    constexpr double kLeastSquares = 1e-14;

    // Builds the normal equations, each with its right-hand side in the last column.
    std::array<std::array<double, kCount + 1>, kCount> rows{};
    std::array<double, kCount> squares{};
    for (std::size_t row = 0; row < kCount; ++row) {
        for (const auto& [features, gain] : observations) {
            const double feature = features.*kNamedWeights[row].member;
            for (std::size_t column = 0; column < kCount; ++column) {
                rows[row][column] += feature * features.*kNamedWeights[column].member;
            }
            rows[row][kCount] += feature * gain;
        }
        squares[row] = rows[row][row];
    }

    // Solves them by Gauss-Jordan elimination. A positive definite matrix needs no row swaps.
    for (std::size_t pivot = 0; pivot < kCount; ++pivot) {
        if (rows[pivot][pivot] <= kLeastOwnShare * squares[pivot] + kLeastSquares) {
            return std::nullopt;
        }
        for (std::size_t row = 0; row < kCount; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= kCount; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    mines::Weights weights;
    for (std::size_t row = 0; row < kCount; ++row) {
        weights.*kNamedWeights[row].member = rows[row][kCount] / rows[row][row];
    }
    return weights;
}

} // namespace surefoot::fit
