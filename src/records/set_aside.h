#pragma once

#include <QDateTime>
#include <QStringList>

namespace surefoot::records {

/// Such as "history-damaged-20261225-093000-000.sqlite", beside the history.
QString asidePath(const QString& history, const QString& reason, const QDateTime& time,
                  const QString& mark = {});

/// Renames a damaged history and its logs, and returns its new path. Throws StoreError.
QString setAside(const QString& history);

/// The damaged files beside the history whose rescue is neither done nor declined.
QStringList filesToRescue(const QString& history);
/// So that its rescue is not offered again.
void noteDealtWith(const QString& damagedFile);

} // namespace surefoot::records
