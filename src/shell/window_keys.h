#pragma once

#include "presentation/keyboard.h"
#include "shell/command_actions.h"
#include "shell/game_switcher.h"

class QKeyEvent;

namespace surefoot {

class NoticeCard;

/// The keys that belong to the window and not to a board: shortcuts, Enter and Esc.
class WindowKeys : public QObject {
    Q_OBJECT

public:
    WindowKeys(QWidget& window, GameSwitcher& switcher, const CommandActions& actions,
               NoticeCard& card);

    void setKeys(const KeyMap& keys) { keys_ = keys; }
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
    bool isRealTime() const;
    void escape();
    void leaveRealTimeGame();

    QWidget& window_;
    GameSwitcher& switcher_;
    const CommandActions& actions_;
    NoticeCard& card_;
    KeyMap keys_;
    RepeatWatch repeats_;
};

} // namespace surefoot
