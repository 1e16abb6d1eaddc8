#pragma once

#include "records/database.h"

#include <QDate>
#include <QMap>

namespace surefoot::records {

/// The days whose board was tried, and whether it was cleared. They outlive deleted games, so
/// that deleting a game gives no second first try.
using Dailies = QMap<QDate, bool>;

Dailies readDailies(Database& database);
/// The days whose board was won at any time, also after the day itself.
QList<QDate> daysWon(Database& database);
/// True if it was the day's first try.
bool noteDailyTry(Database& database, QDate day);
void noteDailyCleared(Database& database, QDate day);

/// The cleared days in a row up to `today`. A today that is not yet cleared does not break it.
int dailyStreak(const Dailies& dailies, QDate today);
int longestDailyStreak(const Dailies& dailies);

} // namespace surefoot::records
