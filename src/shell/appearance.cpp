#include "shell/appearance.h"

#include "presentation/theme.h"
#include "runtime/languages.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QStyleHints>

namespace surefoot {
namespace {

std::optional<bool> systemIsDark;

bool askIfSystemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // Ours hides the system's palette, which shows while an empty one is set.
    const QPalette ours = QApplication::palette();
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    QApplication::setPalette(ours);
    return system.window().color().lightness() < system.windowText().color().lightness();
}

} // namespace

QString themeInUse(const Settings& settings) {
    if (Theme::keys().contains(settings[kTheme])) {
        return settings[kTheme];
    }
    if (!systemIsDark) {
        systemIsDark = askIfSystemIsDark();
    }
    return *systemIsDark ? "dark" : Theme::keys().first();
}

void forgetSystemLook() {
    systemIsDark.reset();
}

QString LookNames::ofTheme(const QString& key) {
    const QMap<QString, QString> names{{"meadow", tr("Meadow")},
                                       {"classic", tr("Classic", "theme")},
                                       {"dark", tr("Dark")},
                                       {"high-contrast", tr("High contrast")}};
    return names.value(key, tr("Light or dark, as the system is"));
}

QString LookNames::ofLanguage(const QString& code) {
    for (const Language& language : languages()) {
        if (language.code == code) {
            return language.name;
        }
    }
    return tr("Same as the system");
}

void applyLanguage(const QString& code) {
    useLanguage(code);
    const QLocale locale;
    QApplication::setLayoutDirection(locale.textDirection());
    static const QStringList kUsual = QApplication::font().families();
    const QMap<QLocale::Script, QStringList> fallbacks{
        {QLocale::JapaneseScript, {"Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"}},
        {QLocale::SimplifiedHanScript, {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"}},
        {QLocale::TraditionalHanScript,
         {"Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"}}};
    if (const QStringList families = kUsual + fallbacks.value(locale.script());
        families != QApplication::font().families()) {
        QFont font = QApplication::font();
        font.setFamilies(families);
        QApplication::setFont(font);
    }
}

} // namespace surefoot
