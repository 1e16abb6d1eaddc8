#pragma once

#include "records/database.h"
#include "records/entry.h"

namespace surefoot::mines {

/// Whether this is a try of a day's board on that day. A later one gets a mark in the calendar,
/// and counts for nothing else.
bool isOnItsDay(const records::Entry& entry);

/// Ranks only the day's first try, and notes the day as tried or cleared. `before` is the entry as
/// it was stored last.
void applyDailyRules(records::Database& database, records::Entry& entry,
                     const std::optional<records::Entry>& before);

/// The days in a row up to this game's day, or 0 for a game that is no try on its day.
int streakKeptBy(records::Database& database, const records::Entry& entry);

} // namespace surefoot::mines
