#include "shell/settings_store.h"

namespace surefoot {

SettingsStore::SettingsStore()
    : file_(QSettings::IniFormat, QSettings::UserScope, "surefoot", "surefoot") {
    file_.setFallbacksEnabled(false);
}

SettingsStore::SettingsStore(const QString& path) : file_(path, QSettings::IniFormat) {}

Settings SettingsStore::load() const {
    QMap<QString, QString> texts;
    for (const QString& key : file_.allKeys()) {
        // QSettings splits a value that was typed with a comma and no quotes.
        texts[key] = file_.value(key).toStringList().join(',');
    }
    texts.remove("version");
    return Settings(texts);
}

void SettingsStore::save(const Settings& before, const Settings& after) {
    if (before == after) {
        return;
    }
    for (const auto& [key, text] : after.texts().asKeyValueRange()) {
        if (!before.texts().contains(key) || before.texts()[key] != text) {
            file_.setValue(key, text);
        }
    }
    file_.setValue("version", std::max(kVersion, file_.value("version").toInt()));
    file_.sync();
    if (file_.status() == QSettings::AccessError && !std::exchange(failed_, true)) {
        emit writingFailed(file_.fileName());
    }
}

} // namespace surefoot
