#pragma once

#include "shell/window_settings.h"

#include <QCoreApplication>

namespace surefoot {

/// The key of the theme that the settings stand for just now.
QString themeInUse(const Settings& settings);
/// Forgets the system's palette, which is asked for again when it is next needed.
void forgetSystemLook();

/// Switches the language, with its direction of writing and its own forms of Han characters.
void applyLanguage(const QString& code);

/// The choices of kTheme and of kLanguage, in the player's language.
class LookNames {
    Q_DECLARE_TR_FUNCTIONS(surefoot::LookNames)

public:
    static QString ofTheme(const QString& key);
    static QString ofLanguage(const QString& code);
};

} // namespace surefoot
