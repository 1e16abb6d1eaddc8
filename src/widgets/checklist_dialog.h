#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace surefoot {

struct ChecklistItem {
    QString key;
    /// Never read as markup.
    QString text;
};

/// Opens a list to tick, and returns at once. `chosen` gets the keys that are ticked in the end.
void chooseSeveral(QWidget& parent, const QString& title, const QString& text,
                   const QList<ChecklistItem>& items, const QStringList& ticked,
                   std::function<void(const QStringList&)> chosen);

} // namespace surefoot
