#include "access/herald.h"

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
    static constexpr QLatin1String kHerald("herald");
    auto* herald = view.window()->findChild<QWidget*>(kHerald, Qt::FindDirectChildrenOnly);
    if (herald == nullptr) {
        QAccessible::installFactory(
            [](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
                return object->objectName() == kHerald
                           ? new QAccessibleWidget(static_cast<QWidget*>(object),
                                                   QAccessible::Notification)
                           : nullptr;
            });
        herald = new QWidget(view.window());
        herald->setObjectName(kHerald);
        herald->resize(0, 0);
    }
    herald->hide();
    herald->setAccessibleName(text);
    herald->show();
}

#endif

} // namespace surefoot
