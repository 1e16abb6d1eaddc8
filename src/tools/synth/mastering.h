#pragma once

#include "tools/synth/track.h"

namespace surefoot::synth {

/// Puts a dry track in a small room, takes out DC, fades its end to silence, and scales it so that
/// the RMS of its loudest tenth of a second is `loudnessDb`, relative to full scale.
void master(Track& track, double loudnessDb);

} // namespace surefoot::synth
