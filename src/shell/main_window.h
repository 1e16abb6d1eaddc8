#pragma once

#include "shell/records/backup_dialogs.h"
#include "shell/records/records_page.h"
#include "shell/records/store_notices.h"
#include "shell/settings_store.h"
#include "shell/window_geometry.h"
#include "shell/window_keys.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace surefoot {

/// Joins the pages to the frame, and looks after what is not part of them: settings, theme,
/// language and dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Games& games, SettingsStore& store, records::AsyncHistory& history,
               const Launch& launch, TimeSource now = uptime);
    ~MainWindow() override;

    GameSwitcher& switcher() { return *switcher_; }
    BackupDialogs& backups() { return backups_; }
    SoundPlayer& sound() { return sound_; }
    const Settings& settings() const { return settings_; }
    const KeyMap& keys() const { return keyMap_; }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeActions();
    void makeJobs();
    void connectParts(records::AsyncHistory& history);
    void listenTo(Page& page);
    void finishStarting();

    void runForPlayer(const QString& id);
    void run(const QString& id);
    Choices choicesOf(const QString& id);
    void choose(const QString& id, int place);
    /// Adds the window's own commands to a page's status, and shows it.
    void showStatus(Status status);
    void popUp(QMenu& menu, QWidget& under);
    void showMenu();
    void showRecords(RecordsView::Tab tab);
    void editSettings(bool ownLevel);

    /// Makes these the player's settings. Another board or mode starts a new game.
    void adopt(const Settings& settings);
    /// The same, but it starts a new game in any case.
    void restartWith(const Settings& settings);
    /// Makes the window look, sound and speak as these settings say.
    void present(const Settings& settings);

    SettingsStore& store_;
    Settings settings_;
    KeyMap keyMap_;
    QString language_;
    Theme theme_;
    std::unique_ptr<Ui::MainWindow> ui_;
    SoundPlayer sound_;
    /// The settings dialog is letting the player hear the music's volume.
    bool triesMusic_ = false;
    BackupDialogs backups_;
    StoreNotices storeNotices_;
    std::unique_ptr<GameSwitcher> switcher_;
    std::unique_ptr<CommandActions> actions_;
    std::unique_ptr<WindowKeys> keys_;
    std::unique_ptr<WindowGeometry> geometry_;
    /// The commands that are offered on every page.
    QHash<QString, std::function<void()>> jobs_;
};

} // namespace surefoot
