#include "records/achievements.h"

#include <QDateTime>

namespace surefoot::records {
namespace {

qint64 countAfter(const ProgressUpdate& update, qint64 count) {
    if (update.tally == ProgressUpdate::Tally::Add) {
        return count + update.amount;
    }
    return update.tally == ProgressUpdate::Tally::Best ? std::max(count, update.amount) : 0;
}

} // namespace

QHash<QString, Progress> readProgress(Database& database) {
    QHash<QString, Progress> all;
    database.forEachRow(
        "SELECT key, progress, earned_at FROM achievements", {}, [&](const QSqlQuery& row) {
            all[row.value(0).toString()] = {row.value(1).toLongLong(), row.value(2).toLongLong()};
        });
    return all;
}

QList<Achievement> applyProgress(Database& database, const QList<ProgressUpdate>& updates,
                                 const QList<Achievement>& achievements, bool hasEnded) {
    const QHash<QString, Progress> before = readProgress(database);
    QList<Achievement> earned;
    for (const Achievement& achievement : achievements) {
        const Progress progress = before.value(achievement.key);
        const auto update =
            std::find_if(updates.begin(), updates.end(),
                         [&](const ProgressUpdate& each) { return each.key == achievement.key; });
        if (update == updates.end() || progress.earnedAt != 0) {
            continue;
        }
        const qint64 kept = std::clamp<qint64>(progress.count, 0, achievement.goal);
        const qint64 count = std::min(achievement.goal, countAfter(*update, kept));
        const bool reached = count == achievement.goal;
        if (!reached && !hasEnded) {
            continue;
        }
        database.run("REPLACE INTO achievements VALUES (?, ?, ?)",
                     {achievement.key, count,
                      reached ? QVariant(QDateTime::currentMSecsSinceEpoch()) : QVariant()});
        if (reached) {
            earned << achievement;
        }
    }
    return earned;
}

} // namespace surefoot::records
