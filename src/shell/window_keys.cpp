#include "shell/window_keys.h"

#include "page/names.h"
#include "shell/window_commands.h"
#include "widgets/notice_card.h"

#include <QGraphicsView>
#include <QKeyEvent>

namespace surefoot {

WindowKeys::WindowKeys(QWidget& window, GameSwitcher& switcher, const CommandActions& actions,
                       NoticeCard& card)
    : window_(window), switcher_(switcher), actions_(actions), card_(card) {
    connect(&switcher, &GameSwitcher::pageMade, this, [this](Page& page) {
        // A page may hold its board among other things.
        QWidget* const board = page.view().findChild<QGraphicsView*>();
        (board != nullptr ? *board : page.view()).installEventFilter(this);
    });
}

bool WindowKeys::isRealTime() const {
    return switcher_.door() == Door::Play && switcher_.descriptor().isRealTime;
}

// The first Esc only pauses a game that is running, and each says what comes next.
void WindowKeys::leaveRealTimeGame() {
    GamePage& game = switcher_.game();
    const GameDescriptor& left = switcher_.descriptor();
    const QString first = Names::withoutMnemonic(switcher_.games().first().title());
    if (game.isInProgress() && !game.clock().isPaused()) {
        game.run(command::kPause);
        emit game.toastWanted({left.glyph, Names::withoutMnemonic(left.title()),
                               tr("Press Esc again to go to %1.").arg(first)});
        return;
    }
    switcher_.showGame(switcher_.games().first().key);
    emit game.toastWanted(
        {left.glyph, Names::withoutMnemonic(left.title()),
         tr("Your game is kept. %1 goes back to it.").arg(keyName(keys_[command::toShow(left)]))});
}

void WindowKeys::escape() {
    if (card_.dismiss()) {
        return;
    }
    if (switcher_.door() != Door::Play) {
        switcher_.showDoor(Door::Play);
    } else if (isRealTime()) {
        leaveRealTimeGame();
    } else if (window_.isFullScreen()) {
        actions_.action(command::kFullScreen)->trigger();
    }
}

QAction* WindowKeys::actionFor(const QKeyEvent& event) const {
    const QKeyCombination pressed = combinationOf(event);
    for (QAction* action : window_.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(pressed)) {
            return action;
        }
    }
    if (pressed.key() == Qt::Key_Return && isRealTime() && switcher_.page().replay() == nullptr) {
        return actions_.action(switcher_.game().isInProgress() ? command::kPause
                                                               : command::kNewGame);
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
        card_.acceptLeadingOffer();
    } else {
        escape();
    }
    return true;
}

bool WindowKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress &&
        type != QEvent::KeyRelease) {
        return false;
    }
    switcher_.page().flush(); // The last key may have made this one's command possible.
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (type != QEvent::ShortcutOverride && repeats_.isUnmarkedRepeat(key)) {
        QKeyEvent marked(type, key.key(), key.modifiers(), key.nativeScanCode(),
                         key.nativeVirtualKey(), key.nativeModifiers(), key.text(), true);
        QCoreApplication::sendEvent(watched, &marked);
        return true;
    }
    return type != QEvent::KeyRelease && switcher_.door() == Door::Play &&
           switcher_.game().clock().awaitsPlayer() && uncoverFor(key);
}

bool WindowKeys::uncoverFor(const QKeyEvent& key) {
    // These begin a click, a shortcut or a switch to another window. The pause key uncovers by
    // itself.
    const QList<int> modifiers{Qt::Key_Alt,     Qt::Key_Meta,    Qt::Key_Super_L,
                               Qt::Key_Super_R, Qt::Key_Control, Qt::Key_Shift};
    if (modifiers.contains(key.key()) || key.isAutoRepeat() ||
        actionFor(key) == actions_.action(command::kPause)) {
        return false;
    }
    const QList<Command>& all = actions_.commands();
    const bool moves = std::any_of(all.begin(), all.end(), [&](const Command& command) {
        return command.kind == Command::Kind::BoardMove &&
               scopeOf(command.id) == switcher_.descriptor().key && matches(keys_[command.id], key);
    });
    if (moves && key.type() == QEvent::ShortcutOverride) {
        return false; // Its press follows.
    }
    switcher_.game().clock().setHeld(Hold::Player, false);
    return moves;
}

} // namespace surefoot
