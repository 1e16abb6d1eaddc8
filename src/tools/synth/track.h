#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace surefoot::synth {

inline constexpr int kSampleRate = 44100;
inline constexpr double kTurn = 2 * std::numbers::pi;

/// Mono sound at kSampleRate. Full scale is -1 to 1.
using Track = std::vector<double>;

inline std::size_t toSamples(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * kSampleRate));
}

inline double toSeconds(std::size_t samples) {
    return static_cast<double>(samples) / kSampleRate;
}

/// Adds `voice(t)` to the track from `start` on, with t in seconds since `start`. A voice runs to
/// the end of the track, because cutting it sooner would click.
template <typename Voice>
void addVoice(Track& track, double start, Voice voice) {
    const std::size_t first = toSamples(start);
    for (std::size_t i = first; i < track.size(); ++i) {
        track[i] += voice(toSeconds(i - first));
    }
}

} // namespace surefoot::synth
