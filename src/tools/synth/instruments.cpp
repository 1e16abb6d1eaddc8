#include "tools/synth/instruments.h"

#include "tools/synth/dsp.h"

#include <cmath>
#include <cstdint>

namespace surefoot::synth {
namespace {

// Overtones above this tire the ear, so high notes go without them.
constexpr double kHighestPartialHz = 6000;

// The phase of a tone that starts at `fromHz` and settles on `toHz` with time constant `glide`.
double slidingPhase(double time, double fromHz, double toHz, double glide) {
    return kTurn * (toHz * time + (fromHz - toHz) * glide * (1.0 - std::exp(-time / glide)));
}

// Filtering takes power from noise in proportion to the band it removes; this gives it back.
double noiseMakeUp(double cutoffHz) {
    return std::sqrt(kSampleRate / cutoffHz);
}

} // namespace

Instrument marimba() {
    // Makers carve the bars so that the overtones lie near 4 and 10 times the fundamental.
    return {0.002, {{1, 1, 1}, {2, 0.07, 0.6}, {3.99, 0.22, 0.3}, {9.9, 0.04, 0.12}}};
}

Instrument kalimba() {
    return {0.002, {{1, 1, 1}, {2, 0.16, 0.5}, {3, 0.05, 0.3}, {5.95, 0.1, 0.1}}};
}

Instrument musicBox() {
    // Two teeth for each note, never quite in tune, make the shimmer.
    return {0.0015,
            {{1, 1, 1}, {1.003, 0.25, 1.1}, {2, 0.14, 0.6}, {4, 0.07, 0.3}, {6.27, 0.05, 0.12}}};
}

Instrument reed() {
    return {0.09, {{1, 1, 1}, {2.002, 0.5, 0.9}, {2.997, 0.22, 0.7}, {4, 0.08, 0.5}}};
}

void addNotes(Track& track, const Instrument& instrument, std::initializer_list<Note> notes) {
    for (const Note& note : notes) {
        for (const Partial& partial : instrument.partials) {
            const double frequency = hertz(note.pitch) * partial.ratio;
            if (frequency > kHighestPartialHz) {
                continue;
            }
            addVoice(track, note.start, [&](double time) {
                return note.level * partial.level * std::sin(kTurn * frequency * time) *
                       struck(time, instrument.attack, note.decay * partial.life);
            });
        }
    }
}

void addSoil(Track& track, double start, double level, double decay, double cutoffHz) {
    // Seeded from the call itself, so that editing one cue leaves the others as they are.
    Noise noise(static_cast<std::uint32_t>(toSamples(start) + std::lround(cutoffHz)));
    LowPass<4> dull;
    LowPass<1> rumble;
    addVoice(track, start, [&](double time) {
        double sample = dull.next(noise.next(), cutoffHz);
        sample -= rumble.next(sample, 150);
        return level * noiseMakeUp(cutoffHz) * sample * struck(time, decay / 6, decay);
    });
}

void addSlide(Track& track, double start, double level, double decay, double fromHz, double toHz) {
    addVoice(track, start, [&](double time) {
        return level * std::sin(slidingPhase(time, fromHz, toHz, 0.012)) *
               struck(time, 0.002, decay);
    });
}

void addBoom(Track& track) {
    // Laptop speakers give nothing at the low E this falls to, but the ear infers it from the
    // overtones.
    addVoice(track, 0, [](double time) {
        const double phase = slidingPhase(time, 210, hertz(Pitch::E3) / 2, 0.05);
        const double overtones = 0.6 * std::sin(2 * phase + 1) + 0.55 * std::sin(3 * phase + 4) +
                                 0.4 * std::sin(4 * phase + 2) + 0.25 * std::sin(6 * phase);
        return 0.7 * std::sin(phase) * struck(time, 0.005, 0.17) +
               overtones * struck(time, 0.005, 0.12);
    });

    // The blast of air, which darkens as it spreads.
    Noise noise(1);
    LowPass<6> dull;
    LowPass<2> rumble;
    addVoice(track, 0, [&](double time) {
        const double cutoffHz = 750 + 1600 * std::exp(-time / 0.09);
        double sample = dull.next(noise.next(), cutoffHz);
        sample -= rumble.next(sample, 200);
        return 1.3 * noiseMakeUp(cutoffHz) * sample * struck(time, 0.006, 0.17);
    });
}

} // namespace surefoot::synth
