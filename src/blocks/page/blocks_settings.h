#pragma once

#include "blocks/rules/game.h"
#include "page/settings.h"

namespace surefoot::blocks {

inline const auto kMode = choiceSetting("blocks/mode", Mode::Marathon, kModeKeys);
inline const auto kFirstLevel = numberSetting("blocks/firstLevel", 1, 1, kHighestStart);
inline const auto kRepeatDelay =
    numberSetting("blocks/repeatDelay", Handling().repeatDelay, 0, Handling::kMost);
inline const auto kRepeatInterval =
    numberSetting("blocks/repeatInterval", Handling().repeatInterval, 0, Handling::kMost);
inline const auto kSoftDropFactor =
    numberSetting("blocks/softDropFactor", Handling().softDropFactor, 0, Handling::kMost);

} // namespace surefoot::blocks
