#pragma once

#include "presentation/sound_player.h"
#include "shell/launch.h"
#include "shell/mines_page.h"

#include <QMainWindow>

#include <memory>

namespace Ui {
class MainWindow;
}

namespace surefoot {

class IconButton;
class PauseCover;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(SettingsStore& store, Launch launch, TimeSource now = uptime);
    ~MainWindow() override;

    /// Plays a layout file, or says why it cannot and leaves the game as it is.
    void openFile(const QString& path);

    mines::MinesModel& model() { return mines_->model(); }
    SoundPlayer& sound() { return sound_; }
    const Settings& settings() const { return settings_; }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectActions();
    void connectChoiceMenus();
    void connectHeader();
    void finishStarting();

    /// Makes these the player's settings. Another board or mode starts a new game.
    void adopt(const Settings& settings);
    /// The same, but it starts a new game in any case.
    void restartWith(const Settings& settings);
    /// Makes the window look, sound and speak as these settings say.
    void present(const Settings& settings);
    void applyTheme();

    void chooseFile();
    void editSettings(bool customSize);
    void retranslate();
    void showLevel();
    void showKind();
    void showPaused();
    void showNotice();

    SettingsStore& store_;
    Settings settings_;
    Theme theme_;
    std::unique_ptr<Ui::MainWindow> ui_;
    SoundPlayer sound_;
    std::unique_ptr<MinesPage> mines_;
    IconButton* kindButton_ = nullptr;
    PauseCover* pauseCover_ = nullptr;
    bool painted_ = false;
};

} // namespace surefoot
