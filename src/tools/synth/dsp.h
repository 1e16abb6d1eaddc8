#pragma once

#include "tools/synth/track.h"

#include <cmath>
#include <cstdint>
#include <numbers>

namespace surefoot::synth {

/// Rises from 0 to 1 over `length` with no corner at either end, so it adds no click.
inline double ease(double time, double length) {
    return time >= length ? 1.0 : 0.5 - 0.5 * std::cos(std::numbers::pi * time / length);
}

/// The loudness of something struck: it rises over `attack`, and falls by 1/e every `decay`.
inline double struck(double time, double attack, double decay) {
    return ease(time, attack) * std::exp(-time / decay);
}

/// White noise from -1 to 1. The standard distributions differ between libraries; this does not.
class Noise {
public:
    explicit Noise(std::uint32_t seed) : state_(seed) {}

    double next() {
        state_ += 0x9e3779b9U;
        std::uint32_t bits = (state_ ^ (state_ >> 16U)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 13U)) * 0xc2b2ae35U;
        return (bits ^ (bits >> 16U)) / 2147483648.0 - 1.0;
    }

private:
    std::uint32_t state_;
};

/// A chain of one-pole filters. It cannot ring, and its cutoff may move with every sample.
template <int Poles>
class LowPass {
public:
    double next(double sample, double cutoffHz) {
        const double share = 1.0 - std::exp(-kTurn * cutoffHz / kSampleRate);
        for (double& stage : stages_) {
            stage += share * (sample - stage);
            sample = stage;
        }
        return sample;
    }

private:
    double stages_[Poles] = {};
};

} // namespace surefoot::synth
