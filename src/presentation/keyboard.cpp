#include "presentation/keyboard.h"

#include <QKeyEvent>

#include <string_view>

namespace surefoot {
namespace {

int latinKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool otherScript =
        key == Qt::Key_unknown || key == 0 || (key > 0x2ff && key < Qt::Key_Escape);
    if (!otherScript) {
        return key;
    }
    // A '-' is a key that is not a letter.
#ifdef Q_OS_MACOS
    constexpr std::string_view kLetters = "ASDFHGZXCV-BQWERYT-------------OU-IP-LJ-K----NM";
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::string_view kLetters = "QWERTYUIOP----ASDFGHJKL-----ZXCVBNM";
#ifdef Q_OS_WIN
    const quint32 place = event.nativeScanCode() - 16;
#else
    const quint32 place = event.nativeScanCode() - 24;
#endif
#endif
    return place < kLetters.size() && kLetters[place] != '-' ? kLetters[place] : key;
}

} // namespace

QKeyCombination combinationOf(const QKeyEvent& event) {
    return QKeyCombination(event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier),
                           event.key() == Qt::Key_Enter ? Qt::Key_Return
                                                        : Qt::Key(latinKey(event)));
}

bool RepeatWatch::isUnmarkedRepeat(const QKeyEvent& event) {
    constexpr quint64 kShortestRepeatDelay = 150;
    if (event.type() == QEvent::KeyRelease) {
        releasedAt_ = event.key() == key_ ? event.timestamp() : releasedAt_;
        return false;
    }
    if (event.isAutoRepeat()) {
        return false;
    }
    if (event.key() == key_ && event.timestamp() == releasedAt_ &&
        releasedAt_ >= downSince_ + kShortestRepeatDelay) {
        return true;
    }
    key_ = event.key();
    downSince_ = event.timestamp();
    return false;
}

} // namespace surefoot
