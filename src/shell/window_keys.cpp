#include "shell/window_keys.h"

#include "runtime/key_text.h"
#include "shell/commands.h"
#include "ui_main_window.h"

#include <QKeyEvent>

namespace surefoot {

WindowKeys::WindowKeys(QWidget& window, Ui::MainWindow& ui, GameShelf& shelf)
    : window_(window), ui_(ui), shelf_(shelf) {
    shelf.mines().view().installEventFilter(this);
    connect(&shelf, &GameShelf::pageMade, this,
            [this](GamePage& page) { page.view().installEventFilter(this); });
}

void WindowKeys::bind(const Settings& settings) {
    if (std::exchange(bound_, settings.keys) == settings.keys) {
        return;
    }
    const KeyMap keys = keyMapOf(settings.keys);
    for (const Commands::Command& command : Commands::all()) {
        if (command.action != nullptr) {
            auto* const action = window_.findChild<QAction*>(command.action);
            action->setShortcuts(keys[command.id]);
            action->setAutoRepeat(action == ui_.zoomInAction || action == ui_.zoomOutAction);
            window_.addAction(action);
        }
    }
}

QAction* WindowKeys::actionFor(const QKeyEvent& event) const {
    const QKeyCombination pressed = combinationOf(event);
    for (QAction* action : window_.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(pressed)) {
            return action;
        }
    }
    if (pressed.key() == Qt::Key_Return && shelf_.page().manner().isRealTime &&
        shelf_.page().replay() == nullptr) {
        return shelf_.page().isInProgress() ? ui_.pauseAction : ui_.newGameAction;
    }
    return nullptr;
}

bool WindowKeys::press(const QKeyEvent& event) {
    QAction* const action = actionFor(event);
    const bool enter = combinationOf(event).key() == Qt::Key_Return;
    if (action == nullptr && !enter && event.key() != Qt::Key_Escape) {
        return false;
    }
    if (event.isAutoRepeat()) { // A held key has done its job, and must not do the next.
        return true;
    }
    if (action != nullptr) {
        action->trigger();
    } else if (enter) {
        ui_.banner->acceptLeadingOffer();
    } else if (!ui_.banner->dismiss()) {
        if (shelf_.page().manner().isRealTime) {
            shelf_.show(GameKind::Mines);
        } else if (window_.isFullScreen()) {
            ui_.fullScreenAction->trigger();
        }
    }
    return true;
}

bool WindowKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress &&
        type != QEvent::KeyRelease) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (type != QEvent::ShortcutOverride && repeats_.isUnmarkedRepeat(key)) {
        QKeyEvent marked(type, key.key(), key.modifiers(), key.nativeScanCode(),
                         key.nativeVirtualKey(), key.nativeModifiers(), key.text(), true);
        QCoreApplication::sendEvent(watched, &marked);
        return true;
    }
    return type != QEvent::KeyRelease && shelf_.page().clock().awaitsPlayer() && uncoverFor(key);
}

bool WindowKeys::uncoverFor(const QKeyEvent& key) {
    // These begin a click, a shortcut or a switch to another window. The pause key uncovers by
    // itself.
    const QList<int> modifiers{Qt::Key_Alt,     Qt::Key_Meta,    Qt::Key_Super_L,
                               Qt::Key_Super_R, Qt::Key_Control, Qt::Key_Shift};
    if (modifiers.contains(key.key()) || key.isAutoRepeat() || actionFor(key) == ui_.pauseAction) {
        return false;
    }
    const KeyMap keys = keyMapOf(*bound_);
    const QString game = keyText(kGameKeys, shelf_.kind());
    const bool moves = std::any_of(Commands::all().begin(), Commands::all().end(),
                                   [&](const Commands::Command& command) {
                                       return command.makesMove && scopeOf(command.id) == game &&
                                              matches(keys[command.id], key);
                                   });
    if (moves && key.type() == QEvent::ShortcutOverride) {
        return false; // Its press follows.
    }
    shelf_.page().clock().setHeld(Hold::Player, false);
    return moves;
}

} // namespace surefoot
