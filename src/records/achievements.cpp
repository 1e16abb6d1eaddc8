#include "records/achievements.h"

#include <QDateTime>

namespace surefoot::records {

QHash<QString, Progress> readProgress(Database& database) {
    QHash<QString, Progress> all;
    database.forEachRow(
        "SELECT key, progress, earned_at FROM achievements", {}, [&](const QSqlQuery& row) {
            all[row.value(0).toString()] = {row.value(1).toLongLong(), row.value(2).toLongLong()};
        });
    return all;
}

QList<Achievement> tallyDeeds(Database& database, const QList<Deed>& deeds,
                              const QList<Achievement>& achievements) {
    const QHash<QString, Progress> before = readProgress(database);
    QList<Achievement> earned;
    for (const Achievement& achievement : achievements) {
        const Progress progress = before.value(achievement.key);
        const auto deed = std::find_if(deeds.begin(), deeds.end(), [&](const Deed& each) {
            return each.key == achievement.key;
        });
        if (deed == deeds.end() || progress.earnedAt != 0) {
            continue;
        }
        const qint64 kept = std::clamp<qint64>(progress.count, 0, achievement.goal);
        const qint64 counts[] = {kept + deed->amount, std::max(kept, deed->amount), 0};
        const qint64 count = std::min(achievement.goal, counts[static_cast<int>(deed->tally)]);
        const bool reached = count == achievement.goal;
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
