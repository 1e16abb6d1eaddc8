#pragma once

#include "records/database.h"
#include "records/entry.h"

#include <vector>

namespace surefoot::records {

/// Those that hold a game of this kind.
QList<Category> categoriesOf(Database& database, const QString& game);

/// The best first, and among equals the earliest.
QList<Entry> bestEntries(Database& database, const Category& category, bool withoutFlags, int most);

struct Placing {
    /// From 1.
    qint64 rank = 0;
    qint64 among = 0;

    bool operator==(const Placing&) const = default;
};

/// Of a stored entry that has a merit.
Placing placingOf(Database& database, const Entry& entry);

constexpr std::size_t kMasteryGames = 100;

/// Of the first tries, or imports, that have ended. One that was abandoned counts as not won.
struct Statistics {
    struct Week {
        QDate monday;
        qint64 best = 0;
        qint64 median = 0;

        bool operator==(const Week&) const = default;
    };

    qint64 played = 0;
    qint64 won = 0;
    qint64 streak = 0;
    qint64 longestStreak = 0;
    /// The most wins within kMasteryGames games in a row.
    qint64 mastery = 0;
    Milliseconds timePlayed = 0;
    /// Of the ranked games, the best first.
    std::vector<qint64> merits;
    /// Those with a ranked game, the earliest first, in local time.
    std::vector<Week> weeks;
};

Statistics statisticsOf(Database& database, const Category& category, bool withoutFlags);

/// The last of the games that those statistics count, oldest first.
QList<Entry> latestCounted(Database& database, const Category& category, bool withoutFlags,
                           int most);
/// Lowest 3BV first.
QList<Entry> bestForEachBbbv(Database& database, const Category& category, bool withoutFlags);

/// For each value, the mean of up to `span` that end with it.
std::vector<double> movingAverageOf(const std::vector<double>& values, std::size_t span);
/// Of values in order. Between the middle two, for an even count.
qint64 medianOf(const std::vector<qint64>& sorted);

} // namespace surefoot::records
