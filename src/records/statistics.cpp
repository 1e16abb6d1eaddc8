#include "records/statistics.h"

#include "records/games.h"

#include <QDateTime>

#include <algorithm>
#include <numeric>

namespace surefoot::records {
namespace {

constexpr auto kCounted = "standing IN ('first-try', 'imported') AND outcome <> 'playing'";

QString flagCondition(bool withoutFlags) {
    return withoutFlags ? " AND NOT flagged" : "";
}

/// `dated` holds starting times with merits.
std::vector<Statistics::Week> weeksOf(std::vector<std::pair<qint64, qint64>> dated) {
    std::erase_if(dated, [](const auto& game) { return game.first == 0; });
    std::sort(dated.begin(), dated.end());
    std::vector<Statistics::Week> weeks;
    // Asking the time zone is slow, so it is asked once a week and not once a game.
    for (auto game = dated.begin(); game != dated.end();) {
        const QDate day = QDateTime::fromMSecsSinceEpoch(game->first).date();
        const QDate monday = day.addDays(1 - day.dayOfWeek());
        const qint64 end = monday.addDays(7).startOfDay().toMSecsSinceEpoch();
        std::vector<qint64> merits;
        do {
            merits.push_back(game->second);
        } while (++game != dated.end() && game->first < end);
        std::sort(merits.begin(), merits.end());
        weeks.push_back({monday, merits.front(), medianOf(merits)});
    }
    return weeks;
}

} // namespace

QList<Category> categoriesOf(Database& database, const QString& game) {
    QList<Category> categories;
    database.forEachRow("SELECT DISTINCT level, mode, rule FROM games WHERE game = ?", {game},
                        [&](const QSqlQuery& row) {
                            categories.append({game, row.value(0).toString(),
                                               row.value(1).toString(), row.value(2).toString()});
                        });
    return categories;
}

QList<Entry> bestEntries(Database& database, const Category& category, bool withoutFlags,
                         int most) {
    return entriesWhere(database,
                        QString("WHERE %1 AND merit IS NOT NULL%2 ORDER BY merit, id LIMIT ?")
                            .arg(kInCategory, flagCondition(withoutFlags)),
                        valuesOf(category) << most);
}

Placing placingOf(Database& database, const Entry& entry) {
    Placing placing;
    database.forEachRow(
        QString("SELECT total((merit, id) <= (?, ?)), count(merit) FROM games WHERE ") +
            kInCategory,
        QVariantList{*entry.merit, entry.id} + valuesOf(entry.category), [&](const QSqlQuery& row) {
            placing = {row.value(0).toLongLong(), row.value(1).toLongLong()};
        });
    return placing;
}

Statistics statisticsOf(Database& database, const Category& category, bool withoutFlags) {
    Statistics statistics;
    std::vector<std::pair<qint64, qint64>> dated;
    std::vector<std::pair<qint64, bool>> results;
    // A pass over the table beats the index, which lacks most columns.
    database.forEachRow(
        QString("SELECT outcome = 'won', time_ms, merit, started_at FROM games NOT INDEXED WHERE %1"
                " AND %3%2 ORDER BY id")
            .arg(kInCategory, flagCondition(withoutFlags), kCounted),
        valuesOf(category), [&](const QSqlQuery& row) {
            const bool won = row.value(0).toBool();
            ++statistics.played;
            statistics.won += won ? 1 : 0;
            results.emplace_back(row.value(3).toLongLong(), won);
            statistics.timePlayed += row.value(1).toLongLong();
            if (const QVariant merit = row.value(2); !merit.isNull()) {
                statistics.merits.push_back(merit.toLongLong());
                dated.emplace_back(results.back().first, statistics.merits.back());
            }
        });
    // Merged games stand after the others, whenever they were played.
    std::ranges::stable_sort(results, {}, &std::pair<qint64, bool>::first);
    qint64 recentWins = 0;
    for (std::size_t place = 0; place < results.size(); ++place) {
        const bool won = results[place].second;
        const bool dropsWin = place >= kMasteryGames && results[place - kMasteryGames].second;
        recentWins += (won ? 1 : 0) - (dropsWin ? 1 : 0);
        statistics.mastery = std::max(statistics.mastery, recentWins);
        statistics.streak = won ? statistics.streak + 1 : 0;
        statistics.longestStreak = std::max(statistics.longestStreak, statistics.streak);
    }
    std::sort(statistics.merits.begin(), statistics.merits.end());
    statistics.weeks = weeksOf(std::move(dated));
    return statistics;
}

QList<Entry> latestCounted(Database& database, const Category& category, bool withoutFlags,
                           int most) {
    const QString ids = QString("SELECT id FROM games NOT INDEXED WHERE %1 AND %2%3 ORDER BY "
                                "started_at DESC, id DESC LIMIT ?")
                            .arg(kInCategory, kCounted, flagCondition(withoutFlags));
    return entriesWhere(database, "WHERE id IN (" + ids + ") ORDER BY started_at, id",
                        valuesOf(category) << most);
}

QList<Entry> bestForEachBbbv(Database& database, const Category& category, bool withoutFlags) {
    // Beside min(), SQLite gives the other columns of the row that has it.
    const QString best = QString("SELECT id, min(merit) FROM games NOT INDEXED WHERE %1 AND merit "
                                 "IS NOT NULL%2 GROUP BY bbbv")
                             .arg(kInCategory, flagCondition(withoutFlags));
    return entriesWhere(database, "WHERE id IN (SELECT id FROM (" + best + ")) ORDER BY bbbv",
                        valuesOf(category));
}

std::vector<double> movingAverageOf(const std::vector<double>& values, std::size_t span) {
    std::vector<double> averages;
    double sum = 0;
    for (std::size_t place = 0; place < values.size(); ++place) {
        sum += values[place] - (place >= span ? values[place - span] : 0);
        averages.push_back(sum / static_cast<double>(std::min(place + 1, span)));
    }
    return averages;
}

qint64 medianOf(const std::vector<qint64>& sorted) {
    return std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]);
}

} // namespace surefoot::records
