#include "tools/synth/mastering.h"

#include "tools/synth/dsp.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace surefoot::synth {
namespace {

constexpr double kRoomLevel = 0.05;
constexpr double kRoomDecay = 0.09; // Seconds in which the echoes fall by 1/e.
constexpr double kWallCutoffHz = 3200;
constexpr double kDcCutoffHz = 25;
constexpr double kFadeShare = 0.3;
constexpr double kLoudnessWindow = 0.1;

// Adds to `wet` the sound bouncing between two soft walls `delay` samples apart.
void addEchoes(const Track& dry, std::size_t delay, Track& wet) {
    const double feedback = std::exp(-toSeconds(delay) / kRoomDecay);
    Track echoes(dry.size());
    LowPass<1> wall;
    for (std::size_t i = delay; i < dry.size(); ++i) {
        echoes[i] = wall.next(dry[i - delay] + feedback * echoes[i - delay], kWallCutoffHz);
        wet[i] += echoes[i];
    }
}

// An all-pass filter: it smears separate echoes into a wash without changing their colour.
void diffuse(Track& track, std::size_t delay) {
    constexpr double kGain = 0.6;
    const Track input = track;
    for (std::size_t i = 0; i < track.size(); ++i) {
        track[i] =
            -kGain * input[i] + (i < delay ? 0 : input[i - delay] + kGain * track[i - delay]);
    }
}

void addRoom(Track& track) {
    Track wet(track.size());
    // Primes, so that the echoes do not pile up on one pitch.
    for (const std::size_t delay : {887, 1051, 1229, 1423, 1613, 1831}) {
        addEchoes(track, delay, wet);
    }
    diffuse(wet, 241);
    diffuse(wet, 83);
    for (std::size_t i = 0; i < track.size(); ++i) {
        track[i] += kRoomLevel * wet[i];
    }
}

void removeDc(Track& track) {
    LowPass<1> drift;
    for (double& sample : track) {
        sample -= drift.next(sample, kDcCutoffHz);
    }
}

void fadeOut(Track& track) {
    const double length = kFadeShare * toSeconds(track.size());
    for (std::size_t i = 0; i < track.size(); ++i) {
        track[i] *= ease(toSeconds(track.size() - 1 - i), length);
    }
}

// Goes by power and not by the highest sample, which says little about how loud a sound seems.
void scaleTo(Track& track, double loudnessDb) {
    const std::size_t window = toSamples(kLoudnessWindow);
    double energy = 0;
    double highest = 0;
    for (std::size_t i = 0; i < track.size(); ++i) {
        const double leaving = i < window ? 0 : track[i - window];
        energy += track[i] * track[i] - leaving * leaving;
        highest = std::max(highest, energy);
    }
    if (highest == 0) {
        return;
    }
    const double gain = std::pow(10.0, loudnessDb / 20) / std::sqrt(highest / window);
    for (double& sample : track) {
        sample *= gain;
    }
}

} // namespace

void master(Track& track, double loudnessDb) {
    addRoom(track);
    removeDc(track);
    fadeOut(track);
    scaleTo(track, loudnessDb);
}

void masterLoop(Track& track, std::size_t length, double loudnessDb) {
    addRoom(track);
    removeDc(track);
    for (std::size_t i = length; i < track.size(); ++i) {
        track[i % length] += track[i];
    }
    track.resize(length);
    scaleTo(track, loudnessDb);
}

} // namespace surefoot::synth
