#pragma once

#include "shell/settings.h"

namespace surefoot {

/// The key of the theme that the settings stand for just now.
QString themeInUse(const Settings& settings);
/// The system's palette is forgotten, and asked for again when it is next needed.
void forgetSystemLook();

/// Switches the language, with its direction of writing and its own forms of Han characters.
void speak(const QString& code);

} // namespace surefoot
