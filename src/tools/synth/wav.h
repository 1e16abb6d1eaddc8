#pragma once

#include "tools/synth/track.h"

#include <string>

namespace surefoot::synth {

/// The bytes of a 16-bit mono WAV file, with the plain 44-byte header that the game expects.
std::string encodeWav(const Track& track, int sampleRate = kSampleRate);

} // namespace surefoot::synth
