#pragma once

#include "presentation/keyboard.h"
#include "shell/game_shelf.h"

class QKeyEvent;

namespace Ui {
class MainWindow;
}

namespace surefoot {

/// The keys that belong to the window and not to a board: shortcuts, Enter and Esc.
class WindowKeys : public QObject {
public:
    WindowKeys(QWidget& window, Ui::MainWindow& ui, GameShelf& shelf);

    void bind(const Settings& settings);
    /// For a key that neither a board nor a shortcut took. False if it means nothing here either.
    bool press(const QKeyEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Any key uncovers a game that was brought back. True for one that must do no more than that,
    /// since its move would be made blind.
    bool uncoverFor(const QKeyEvent& key);
    /// Also for a letter of another script, which no shortcut matches.
    QAction* actionFor(const QKeyEvent& event) const;

    QWidget& window_;
    Ui::MainWindow& ui_;
    GameShelf& shelf_;
    std::optional<KeyMap> bound_;
    RepeatWatch repeats_;
};

} // namespace surefoot
