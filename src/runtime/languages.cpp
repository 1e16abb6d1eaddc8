#include "runtime/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace surefoot {
namespace {

/// Qt has no catalog for some of our languages, so ours translate its buttons.
[[maybe_unused]] constexpr const char* kQtButtons[] = {
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"), QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close")};

} // namespace

const QList<Language>& languages() {
    static const QList<Language> kLanguages{
        {"en", "English"},
        {"ko", "한국어"},
        {"ja", "日本語"},
        {"zh_CN", "简体中文"},
        {"zh_TW", "繁體中文"},
        {"de", "Deutsch"},
        {"es", "Español"},
        {"fr", "Français"},
        {"it", "Italiano"},
        {"pl", "Polski"},
        {"pt_BR", "Português (Brasil)"},
        {"tr", "Türkçe"},
        {"vi", "Tiếng Việt"},
        {"id", "Bahasa Indonesia"},
        {"ru", "Русский"},
        {"ar", "العربية"},
    };
    return kLanguages;
}

QStringList languageCodes() {
    QStringList codes;
    for (const Language& language : languages()) {
        codes << language.code;
    }
    return codes;
}

QStringList languageChoices() {
    return QStringList(QString()) + languageCodes();
}

QString bestLanguage(const QStringList& preferred) {
    for (const QString& name : preferred) {
        for (const Language& language : languages()) {
            const QLocale ours(language.code);
            const QLocale wanted(name);
            if (ours.language() == wanted.language() && ours.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return "en";
}

QString keptInOrder(const QString& text) {
    const QChar leftToRight(0x200e);
    return QLocale().textDirection() == Qt::RightToLeft ? leftToRight + text + leftToRight : text;
}

void useLanguage(const QString& code) {
    // Owns the translators, and is named for their language.
    static QPointer<QObject> installed;
    const QString chosen = code.isEmpty() ? bestLanguage(QLocale::system().uiLanguages()) : code;
    if (installed && installed->objectName() == chosen) {
        return;
    }
    delete installed.data();
    installed = new QObject(QCoreApplication::instance());
    installed->setObjectName(chosen);

    // Of the Arabic locales, one with the digits that the boards and displays show.
    const QLocale locale(chosen == "ar" ? "ar_AE" : chosen);
    const QLocale system = QLocale::system();
    const bool fits = system.language() == locale.language() && system.zeroDigit() == "0";
    // A worker may be copying the old default just now, so that must not be freed.
    static QList<QLocale> used;
    used << QLocale();
    QLocale::setDefault(fits ? system : locale);
    const auto install = [&](const QString& catalog, const QString& folder) {
        auto* translator = new QTranslator(installed);
        if (translator->load(catalog + chosen, folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    if (chosen != "en") {
        install("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    install("surefoot_", ":/translations");
}

} // namespace surefoot
