#include "mines/records/daily_rules.h"

#include "records/dailies.h"

#include <QDateTime>

namespace surefoot::mines {

using records::Standing;

bool isOnItsDay(const records::Entry& entry) {
    // A first try may be dealt before midnight and begun after it.
    return entry.day.isValid() && entry.standing != Standing::Practice &&
           (entry.standing == Standing::FirstTry ||
            QDateTime::fromMSecsSinceEpoch(entry.startedAt).date() <= entry.day);
}

void applyDailyRules(records::Database& database, records::Entry& entry,
                     const std::optional<records::Entry>& before) {
    if (!isOnItsDay(entry)) {
        return;
    }
    if (before ? before->standing == Standing::KnownBoard : !noteDailyTry(database, entry.day)) {
        entry.standing = Standing::KnownBoard;
    }
    // A try that began meanwhile, in another window, may have shown the mines.
    if (entry.standing == Standing::FirstTry && entry.outcome != records::Outcome::Playing &&
        database
            .value("SELECT count(*) FROM games WHERE day = ? AND id <> ?",
                   {entry.day.toString(Qt::ISODate), entry.id})
            .toBool()) {
        entry.assisted = true;
    }
    if (entry.outcome == records::Outcome::Won) {
        noteDailyCleared(database, entry.day);
    }
}

int streakKeptBy(records::Database& database, const records::Entry& entry) {
    return isOnItsDay(entry) ? records::dailyStreak(readDailies(database), entry.day) : 0;
}

} // namespace surefoot::mines
