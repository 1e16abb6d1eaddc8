#pragma once

#include <cmath>

namespace surefoot::synth {

/// The notes of G major and E minor, as MIDI numbers. Having no others keeps every cue in key.
// clang-format off
enum class Pitch {
    C3 = 48, D3 = 50, E3 = 52, Fs3 = 54, G3 = 55, A3 = 57, B3 = 59,
    C4 = 60, D4 = 62, E4 = 64, Fs4 = 66, G4 = 67, A4 = 69, B4 = 71,
    C5 = 72, D5 = 74, E5 = 76, Fs5 = 78, G5 = 79, A5 = 81, B5 = 83,
    C6 = 84, D6 = 86, E6 = 88, Fs6 = 90, G6 = 91,
};
// clang-format on

inline double hertz(Pitch pitch) {
    return 440.0 * std::exp2((static_cast<int>(pitch) - static_cast<int>(Pitch::A4)) / 12.0);
}

} // namespace surefoot::synth
