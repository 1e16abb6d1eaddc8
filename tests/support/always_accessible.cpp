#include <QAccessible>

#ifdef Q_OS_LINUX
// setActive() only tells the observers. This answer comes from the platform, which says no
// without a screen reader, so it is replaced for this program.
bool QAccessible::isActive() {
    return true;
}
#endif
