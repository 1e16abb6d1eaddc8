#pragma once

#include "tools/synth/track.h"

namespace surefoot::synth {

/// Puts a dry track in a small room, takes out DC, fades its end to silence, and scales it so that
/// the RMS of its loudest tenth of a second is `loudnessDb`, relative to full scale.
void master(Track& track, double loudnessDb);

/// The same for a loop that is `length` long. What rings on past that is added to its start, so
/// that it goes round with no seam.
void masterLoop(Track& track, std::size_t length, double loudnessDb);

} // namespace surefoot::synth
