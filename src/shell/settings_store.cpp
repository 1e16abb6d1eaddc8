#include "shell/settings_store.h"

#include "runtime/folders.h"

namespace surefoot {
namespace {

QSettings usualSettingsFile() {
    if (const std::optional<QString> folder = chosenFolder("XDG_CONFIG_HOME")) {
        return {*folder + "/surefoot.ini", QSettings::IniFormat};
    }
    return {QSettings::IniFormat, QSettings::UserScope, "surefoot", "surefoot"};
}

} // namespace

SettingsStore::SettingsStore() : file_(usualSettingsFile()) {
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
