#pragma once

#include "tools/synth/instruments.h"

#include <string>

namespace surefoot::synth {

/// Music keeps one sample in three. No instrument has an overtone too high for that.
inline constexpr int kMusicSampleRate = kSampleRate / 3;

/// One instrument's line.
struct Part {
    Instrument instrument;
    double level;
    double decay;
    /// A word for each step: a note such as G4 or F#5, several joined by `+`, or `.` for a rest.
    /// A `|` is only for the eye. A part that is shorter than its tune repeats.
    std::string steps;
};

struct Tune {
    std::string name;
    int steps;
    double secondsAStep;
    std::vector<Part> parts;
};

std::vector<Tune> allTunes();

/// One round, at kMusicSampleRate.
Track render(const Tune& tune);

} // namespace surefoot::synth
