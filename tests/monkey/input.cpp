#include "monkey/monkey.h"
#include "shell/frame.h"

namespace surefoot::test {

void Monkey::mouse(QTest::MouseAction action, const QPointer<QWindow>& window,
                   Qt::MouseButton button, QPoint place, Qt::KeyboardModifiers modifiers) {
    // A button that went down must come up somewhere, or Qt Test holds it for ever.
    const bool open = window && window->isVisible();
    if (open || action == QTest::MouseRelease) {
        QTest::mouseEvent(action, open ? window.data() : top().windowHandle(), button, modifiers,
                          place);
    }
}

void Monkey::clickOn(QWidget& widget, QPoint place, Qt::MouseButton button) {
    const QPointer window(widget.window()->windowHandle());
    place = widget.mapTo(widget.window(), place);
    mouse(QTest::MouseMove, window, Qt::NoButton, place);
    mouse(QTest::MousePress, window, button, place);
    mouse(QTest::MouseRelease, window, button, place);
}

void Monkey::type(QKeyCombination key) {
    QTest::keyPress(top().windowHandle(), key.key(), key.keyboardModifiers());
    QTest::keyRelease(top().windowHandle(), key.key(), key.keyboardModifiers());
}

void Monkey::order(const QString& id) {
    if (const auto keys = w_->window.keys().value(id); !keys.isEmpty()) {
        type(anyOf(keys)[0]);
    }
}

Qt::MouseButton Monkey::anyButton() {
    return anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                            Qt::MiddleButton});
}

Qt::KeyboardModifiers Monkey::anyModifier() {
    return oneIn(5) ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                    : Qt::NoModifier;
}

void Monkey::click() {
    const QPointer window(top().windowHandle());
    const QPoint place = anyTarget();
    const Qt::MouseButton button = anyButton();
    const Qt::KeyboardModifiers modifiers = anyModifier();
    for (int clicks = oneIn(5) ? 2 : 1; clicks > 0; --clicks) {
        mouse(QTest::MousePress, window, button, place, modifiers);
        mouse(QTest::MouseRelease, window, button, place, modifiers);
        // Qt Test leaves a gap after each click, to rule out a double one.
        QTest::lastMouseTimestamp -= clicks > 1 ? QTest::mouseDoubleClickInterval : 0;
    }
}

void Monkey::useControl() {
    auto* const control = anyShown<QWidget>(top(), [](QWidget& widget) {
        return widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton") ||
               widget.inherits("QHeaderView");
    });
    if (control == nullptr) {
        click();
        return;
    }
    note(QString("  %1 %2").arg(control->metaObject()->className(), control->objectName()));
    const bool takesNumbers = control->inherits("QAbstractSpinBox");
    clickOn(*control, control->inherits("QCheckBox") ? QPoint(8, control->height() / 2)
                                                     : anyPlace(control->rect()));
    if (takesNumbers) {
        type(Qt::CTRL | Qt::Key_A);
        for (int digits = 1 + random_.below(oneIn(8) ? 4 : 2); digits > 0; --digits) {
            type(static_cast<Qt::Key>(Qt::Key_0 + random_.below(10)));
        }
    } else if (QApplication::activePopupWidget() != nullptr && !oneIn(4)) {
        for (int moves = random_.below(6); moves > 0; --moves) {
            type(oneIn(2) ? Qt::Key_Up : Qt::Key_Down);
        }
        type(Qt::Key_Return);
    }
}

void Monkey::interrupt() {
    if (oneIn(6)) {
        (this->*anyOf(std::array{&Monkey::runCommand, &Monkey::runCommand, &Monkey::anyKey,
                                 &Monkey::passTime, &Monkey::wheel, &Monkey::resize}))();
        settle();
    }
}

void Monkey::drag() {
    const QPointer window(top().windowHandle());
    QList<Qt::MouseButton> buttons{anyButton()};
    if (oneIn(4) && buttons.first() != Qt::RightButton) {
        buttons << Qt::RightButton;
    }
    QPoint place = anyTarget();
    for (const Qt::MouseButton button : std::as_const(buttons)) {
        mouse(QTest::MousePress, window, button, place);
    }
    for (int moves = 1 + random_.below(4); moves > 0; --moves) {
        place += anyPlace(oneIn(5) ? QRect(-900, -900, 1800, 1800) : QRect(-60, -60, 120, 120));
        mouse(QTest::MouseMove, window, Qt::NoButton, place);
        interrupt();
    }
    for (const Qt::MouseButton button : std::as_const(buttons)) {
        mouse(QTest::MouseRelease, window, button, place);
    }
}

void Monkey::holdButton() {
    QWidget& within = &top() == &w_->window && oneIn(2) ? w_->card() : top();
    if (auto* const button = anyShown<QAbstractButton>(within)) {
        note("  " + button->objectName() + ' ' + button->text());
        const QPointer window(top().windowHandle());
        const QPoint place = button->mapTo(&top(), button->rect().center());
        mouse(QTest::MousePress, window, Qt::LeftButton, place);
        oneIn(3) ? anyKey() : runCommand();
        settle();
        mouse(QTest::MouseRelease, window, Qt::LeftButton, place);
    }
}

void Monkey::wheel() {
    const QPoint place = anyTarget();
    const QPoint turn = anyPlace({-120, -600, 240, 1200});
    QWheelEvent event(place, top().mapToGlobal(place), {}, turn, Qt::NoButton,
                      oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(top().windowHandle(), &event);
}

void Monkey::touch() {
    static QPointingDevice* const kScreen = QTest::createTouchDevice();
    const QPointer window(top().windowHandle());
    QList<QPoint> fingers{anyTarget()};
    if (oneIn(3)) {
        fingers << anyPlace(top().rect());
    }
    const int last = 1 + random_.below(4);
    for (int stage = 0; stage <= last; ++stage) {
        QWindow* const to = window ? window.data() : top().windowHandle();
        auto event = QTest::touchEvent(to, kScreen, false);
        for (int finger = 0; finger < fingers.size(); ++finger) {
            if (stage == 0) {
                event.press(finger, fingers[finger]);
            } else if (stage == last) {
                event.release(finger, fingers[finger]);
            } else {
                event.move(finger, fingers[finger] += anyPlace({-50, -50, 100, 100}));
            }
        }
        event.commit();
        oneIn(40) ? QTest::qWait(450) : interrupt(); // Now and then, a long press.
    }
}

void Monkey::anyKey() {
    using namespace Qt;
    static constexpr Key kKeys[] = {
        Key_Left,   Key_Right,  Key_Up,     Key_Down,      Key_Space, Key_Return, Key_Tab,
        Key_Tab,    Key_Escape, Key_Home,   Key_End,       Key_Plus,  Key_Minus,  Key_PageUp,
        Key_Delete, Key_Shift,  Key_Period, Key_Backspace, Key_Comma, Key_Alt,    Key_PageDown};
    const Key key = oneIn(4) ? static_cast<Key>(Key_A + random_.below(26)) : anyOf(kKeys);
    const KeyboardModifiers modifiers = anyModifier();
    note("  " + QKeySequence(QKeyCombination(modifiers, key)).toString());
    QTest::keyPress(top().windowHandle(), key, modifiers);
    if (oneIn(8)) {
        passTime();
    }
    QTest::keyRelease(top().windowHandle(), key, modifiers);
}

void Monkey::runCommand() {
    const QString game = w_->window.switcher().descriptor().key;
    QString id;
    do {
        id = anyOf(w_->window.keys().keys());
    } while ((scopeOf(id) != "all" && scopeOf(id) != game) || (id == "all.quit" && !oneIn(5)));
    note("  " + id);
    order(id);
}

void Monkey::useMenu() {
    QWidget& button = w_->window.findChild<Frame*>()->menuButton();
    clickOn(button, button.rect().center());
    for (int depth = 0; depth < 4; ++depth) {
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr || menu->isEmpty()) {
            return;
        }
        QAction* const action = anyOf(menu->actions());
        if (action->isVisible() && (action->objectName() != "all.quit" || oneIn(5))) {
            note("  " + action->objectName() + ' ' + action->text());
            clickOn(*menu, menu->actionGeometry(action).center());
        }
    }
}

} // namespace surefoot::test
