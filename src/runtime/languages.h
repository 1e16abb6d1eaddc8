#pragma once

#include <QStringList>

namespace surefoot {

struct Language {
    QString code;
    /// In the language itself, so that it can be found by someone who reads no other.
    QString name;
};

const QList<Language>& languages();
QStringList languageCodes();
/// The codes, after an empty one that stands for the system's language.
QStringList languageChoices();

/// The first of these locale names (`ko-KR`, `en_GB`) that we have in its script, or else English.
QString bestLanguage(const QStringList& preferred);

/// Keeps such text as "30×16/99" or "Ctrl+," from being turned around among Arabic words.
QString keptInOrder(const QString& text);

/// Switches the running application, and its number formats. An empty code follows the system.
void useLanguage(const QString& code);

} // namespace surefoot
