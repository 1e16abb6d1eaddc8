#pragma once

#include "records/database.h"

#include <QHash>

namespace surefoot::records {

struct Achievement {
    /// Stored, so it never changes.
    QString key;
    QString glyph;
    QString title;
    QString description;
    qint64 goal = 1;
    /// Its title and description are not shown until it is earned.
    bool hidden = false;
};

/// What one game did towards an achievement.
struct ProgressUpdate {
    enum class Tally { Add, Best, Reset };

    QString key;
    qint64 amount = 1;
    Tally tally = Tally::Add;
};

struct Progress {
    qint64 count = 0;
    /// In milliseconds since 1970, or 0.
    qint64 earnedAt = 0;
};

QHash<QString, Progress> readProgress(Database& database);

/// Returns the achievements that the updates have just earned. None is ever lost again. A game that
/// has not ended will report its updates again, so only those that earn something are stored.
QList<Achievement> applyProgress(Database& database, const QList<ProgressUpdate>& updates,
                                 const QList<Achievement>& achievements, bool hasEnded = true);

} // namespace surefoot::records
