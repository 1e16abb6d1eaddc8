#pragma once

#include "mines/model/mines_model.h"
#include "presentation/sound_player.h"

namespace surefoot::mines {

/// Plays a cue for each thing that happens in the model, for as long as both live.
void connectSounds(const MinesModel& model, SoundPlayer& player);

} // namespace surefoot::mines
