#pragma once

#include "page/settings.h"
#include "presentation/theme.h"
#include "runtime/languages.h"

namespace surefoot {

#ifdef Q_OS_WIN
constexpr const char* kFirstTheme = "system"; // As programs there do.
#else
constexpr const char* kFirstTheme = "meadow";
#endif
/// One of the themes, or one that follows the system's dark mode.
inline const auto kTheme =
    choiceSetting("look/theme", kFirstTheme, Theme::keys() + QStringList("system"));
/// Empty to follow the system.
inline const auto kLanguage = choiceSetting("look/language", QString(), languageChoices());
inline const auto kVolume = numberSetting("sound/volume", 80, 0, 100);
inline const auto kMusicVolume = numberSetting("sound/musicVolume", 50, 0, 100);
inline const auto kMuted = flagSetting("sound/muted");
inline const auto kWindowWidth = numberSetting("window/width", 1120, 200, 16384);
inline const auto kWindowHeight = numberSetting("window/height", 680, 200, 16384);
inline const auto kMaximized = flagSetting("window/maximized");

} // namespace surefoot
