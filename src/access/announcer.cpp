#include "access/announcer.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace surefoot {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void proclaim(QWidget& view, const QString& text) {
    QAccessibleAnnouncementEvent event(&view, text);
    QAccessible::updateAccessibility(&event);
}

#else

// An older Qt has no announcements, and sends a changed name or description without its text, so
// that Orca stays silent. It does read a notification that appears.
void proclaim(QWidget& view, const QString& text) {
    static constexpr QLatin1String kAnnouncer("announcer");
    // Several take turns, since a reader asks for the text a moment after it hears of it.
    constexpr int kAnnouncers = 4;
    const auto all = view.window()->findChildren<QWidget*>(kAnnouncer, Qt::FindDirectChildrenOnly);
    QWidget* announcer = all.size() < kAnnouncers ? nullptr : all.first();
    if (announcer == nullptr) {
        QAccessible::installFactory(
            [](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
                return object->objectName() == kAnnouncer
                           ? new QAccessibleWidget(static_cast<QWidget*>(object),
                                                   QAccessible::Notification)
                           : nullptr;
            });
        announcer = new QWidget(view.window());
        announcer->setObjectName(kAnnouncer);
        announcer->resize(0, 0);
    }
    announcer->hide();
    announcer->raise(); // Which makes it the last of them.
    announcer->setAccessibleName(text);
    announcer->show();
}

#endif

} // namespace surefoot
