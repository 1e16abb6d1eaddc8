#pragma once

#include "candy/rules/game.h"
#include "page/settings.h"

namespace surefoot::candy {

inline const auto kMode = choiceSetting("candy/mode", Mode::Moves, kModeKeys);
inline const auto kDifficulty =
    choiceSetting("candy/difficulty", Difficulty::Easy, kDifficultyKeys);
inline const auto kLevel = numberSetting("candy/level", 1, 1, kLevelCount);
inline const auto kIntroduced = flagSetting("candy/introduced");

} // namespace surefoot::candy
