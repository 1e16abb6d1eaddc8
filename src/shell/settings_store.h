#pragma once

#include "page/settings.h"

#include <QSettings>

namespace surefoot {

/// Keeps the settings in an INI file under the user's configuration folder.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    static constexpr int kVersion = 1;

    SettingsStore();
    explicit SettingsStore(const QString& path);

    Settings load() const;
    /// Writes only what differs. So a flag's value for one run is not stored, and two windows do
    /// not undo each other's changes.
    void save(const Settings& before, const Settings& after);

signals:
    /// Once, at the first change that could not be written.
    void writingFailed(const QString& path);

private:
    QSettings file_;
    bool failed_ = false;
};

} // namespace surefoot
