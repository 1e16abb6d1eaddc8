#pragma once

#include "presentation/sound_player.h"
#include "shell/header.h"
#include "shell/launch.h"
#include "shell/mines/board_opener.h"
#include "shell/mines/mines_controls.h"
#include "shell/window_keys.h"

#include <QMainWindow>

#include <memory>

namespace surefoot {

class GuideDialog;

/// Holds the games, and looks after what is not part of them: settings, theme, language and
/// dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(SettingsStore& store, records::Archive& archive, const Launch& launch,
               TimeSource now = uptime);
    ~MainWindow() override;

    /// Opens a board or replay, or says why it cannot and leaves the game as it is.
    void openFile(const QString& path) { opener_.openFile(path); }

    GameShelf& shelf() { return *shelf_; }
    MinesPage& page() { return shelf_->mines(); }
    mines::MinesModel& model() { return page().model(); }
    BackupDialogs& backups() { return desk_->backups(); }
    SoundPlayer& sound() { return sound_; }
    const Settings& settings() const { return settings_; }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listenTo(GamePage& page);
    void connectActions();
    void connectChoices();
    void finishStarting();

    /// Makes these the player's settings. Another board or mode starts a new game.
    void adopt(const Settings& settings);
    /// The same, but it starts a new game in any case.
    void restartWith(const Settings& settings);
    /// Makes the window look, sound and speak as these settings say.
    void present(const Settings& settings);
    void applyTheme();
    void rememberSize();
    GuideDialog& openGuide();
    void editSettings(bool ownLevel);

    SettingsStore& store_;
    Settings settings_;
    Theme theme_;
    std::unique_ptr<Ui::MainWindow> ui_;
    Toast* toast_ = nullptr;
    SoundPlayer sound_;
    std::unique_ptr<GameShelf> shelf_;
    std::unique_ptr<RecordsDesk> desk_;
    std::unique_ptr<Header> header_;
    std::unique_ptr<MinesControls> minesControls_;
    std::unique_ptr<WindowKeys> keys_;
    BoardOpener opener_;
    QTimer resizeRest_;
    bool painted_ = false;
};

} // namespace surefoot
