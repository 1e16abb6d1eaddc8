#pragma once

#include "tools/synth/track.h"

#include <functional>
#include <string>
#include <vector>

namespace surefoot::synth {

struct Cue {
    std::string name; ///< The file's base name, by which the game asks for it.
    double seconds;
    double loudnessDb; ///< Far below full scale, because cues overlap.
    std::function<void(Track&)> compose;
};

/// Every sound in the game. To add one, write a function in score.cpp and give it a row there.
std::vector<Cue> allCues();

Track render(const Cue& cue);

} // namespace surefoot::synth
