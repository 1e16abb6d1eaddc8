#include "records/dailies.h"

namespace surefoot::records {

Dailies readDailies(Database& database) {
    Dailies dailies;
    database.forEachRow("SELECT day, cleared FROM dailies", {}, [&](const QSqlQuery& row) {
        dailies[QDate::fromString(row.value(0).toString(), Qt::ISODate)] = row.value(1).toBool();
    });
    return dailies;
}

QList<QDate> daysWon(Database& database) {
    QList<QDate> days;
    database.forEachRow("SELECT DISTINCT day FROM games "
                        "WHERE day IS NOT NULL AND outcome = 'won' AND standing <> 'practice'",
                        {}, [&](const QSqlQuery& row) { days << row.value(0).toDate(); });
    return days;
}

bool noteDailyTry(Database& database, QDate day) {
    database.run("INSERT OR IGNORE INTO dailies VALUES (?, 0)", {day.toString(Qt::ISODate)});
    return database.value("SELECT changes()").toBool();
}

void noteDailyCleared(Database& database, QDate day) {
    database.run("REPLACE INTO dailies VALUES (?, 1)", {day.toString(Qt::ISODate)});
}

int dailyStreak(const Dailies& dailies, QDate today) {
    int streak = 0;
    for (QDate day = dailies.value(today) ? today : today.addDays(-1);
         day.isValid() && dailies.value(day); day = day.addDays(-1)) {
        ++streak;
    }
    return streak;
}

int longestDailyStreak(const Dailies& dailies) {
    int longest = 0;
    for (const auto& [day, cleared] : dailies.asKeyValueRange()) {
        if (cleared && !dailies.value(day.addDays(1))) {
            longest = std::max(longest, dailyStreak(dailies, day));
        }
    }
    return longest;
}

} // namespace surefoot::records
