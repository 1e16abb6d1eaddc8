#include "presentation/key_map.h"

#include "presentation/keyboard.h"
#include "runtime/languages.h"

#include <QKeyEvent>

namespace surefoot {

bool matches(const QList<QKeySequence>& keys, const QKeyEvent& event) {
    const QKeyCombination pressed = combinationOf(event);
    const Qt::KeyboardModifiers held = pressed.keyboardModifiers();
    return std::any_of(keys.begin(), keys.end(), [&](const QKeySequence& key) {
        const Qt::KeyboardModifiers wanted = key[0].keyboardModifiers();
        return key[0].key() == pressed.key() &&
               (event.type() == QEvent::KeyRelease || wanted == held ||
                (!wanted && held == Qt::ShiftModifier));
    });
}

QString keyName(const QList<QKeySequence>& keys) {
    const QKeySequence key = keys.value(0);
    const QMap<QKeySequence, QString> arrows{{Qt::Key_Left, "←"},
                                             {Qt::Key_Right, "→"},
                                             {Qt::Key_Up, "↑"},
                                             {Qt::Key_Down, "↓"},
                                             {{}, "–"}};
    return keptInOrder(arrows.value(key, key.toString(QKeySequence::NativeText)));
}

} // namespace surefoot
