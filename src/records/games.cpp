#include "records/games.h"

#include "runtime/key_text.h"

#include <QDateTime>

namespace surefoot::records {
namespace {

/// Names each stored field once, for listing, reading and writing.
template <typename AnEntry, typename Visit>
void visitEntry(AnEntry& entry, Visit&& visit) {
    visit("id", entry.id);
    visit("game", entry.category.game);
    visit("level", entry.category.level);
    visit("mode", entry.category.mode);
    visit("rule", entry.category.rule);
    visit("outcome", entry.outcome);
    visit("standing", entry.standing);
    visit("assisted", entry.assisted);
    visit("practice_of", entry.practiceOf);
    visit("day", entry.day);
    visit("started_at", entry.startedAt);
    visit("time_ms", entry.time);
    visit("merit", entry.merit);
    visit("score", entry.score);
    visit("moves", entry.moves);
    visit("solved", entry.solved);
    visit("width", entry.width);
    visit("height", entry.height);
    visit("mines", entry.mines);
    visit("opened", entry.opened);
    visit("bbbv", entry.bbbv);
    visit("flagged", entry.flagged);
    visit("program", entry.program);
    visit("openings", entry.openings);
    visit("islands", entry.islands);
    visit("zini", entry.zini);
    visit("human_zini", entry.humanZini);
    visit("fewest_clicks", entry.fewestClicks);
    visit("left_clicks", entry.leftClicks);
    visit("right_clicks", entry.rightClicks);
    visit("chords", entry.chords);
    visit("effective_clicks", entry.effectiveClicks);
    visit("path", entry.path);
    visit("luck", entry.luck);
    visit("cause", entry.cause);
    visit("measured", entry.measured);
}

template <typename Field>
QVariant toStored(const Field& field) {
    if constexpr (std::is_same_v<Field, QString>) {
        return field.isNull() ? QString("") : field; // Qt would bind a null string as NULL.
    } else if constexpr (std::is_same_v<Field, Outcome>) {
        return keyText(kOutcomeKeys, field);
    } else if constexpr (std::is_same_v<Field, Standing>) {
        return keyText(kStandingKeys, field);
    } else if constexpr (std::is_same_v<Field, QDate>) {
        return field.isValid() ? QVariant(field.toString(Qt::ISODate)) : QVariant();
    } else if constexpr (std::is_same_v<Field, std::optional<qint64>>) {
        return field ? QVariant(*field) : QVariant();
    } else {
        return static_cast<qint64>(field);
    }
}

template <typename Field>
Field fromStored(const QVariant& stored) {
    if constexpr (std::is_same_v<Field, QString>) {
        return stored.toString();
    } else if constexpr (std::is_same_v<Field, Outcome>) {
        return valueOf(kOutcomeKeys, stored.toString()).value_or(Outcome::Abandoned);
    } else if constexpr (std::is_same_v<Field, Standing>) {
        return valueOf(kStandingKeys, stored.toString()).value_or(Standing::Practice);
    } else if constexpr (std::is_same_v<Field, QDate>) {
        return QDate::fromString(stored.toString(), Qt::ISODate);
    } else if constexpr (std::is_same_v<Field, std::optional<qint64>>) {
        return stored.isNull() ? Field() : Field(stored.toLongLong());
    } else {
        return static_cast<Field>(stored.toLongLong());
    }
}

} // namespace

const QStringList& entryColumns() {
    static const QStringList kColumns = [] {
        QStringList columns;
        const Entry entry;
        visitEntry(entry, [&](const char* column, const auto&) { columns << column; });
        return columns;
    }();
    return kColumns;
}

QVariantList valuesOf(const Entry& entry) {
    QVariantList values;
    visitEntry(entry, [&](const char*, const auto& field) { values << toStored(field); });
    for (const char* reference : {"id", "practice_of"}) {
        if (QVariant& id = values[entryColumns().indexOf(reference)]; id.toLongLong() == 0) {
            id.clear();
        }
    }
    return values;
}

QVariantList valuesOf(const Category& category) {
    return {toStored(category.game), toStored(category.level), toStored(category.mode),
            toStored(category.rule)};
}

void forEachEntry(Database& database, const QString& clauses, const QVariantList& values,
                  const std::function<void(const Entry&)>& visit) {
    QStringList columns = entryColumns();
    if (database.version() < kVersionWithFigures) { // An old file that cannot be written.
        std::fill(columns.begin() + columns.indexOf("program"), columns.end(), "NULL");
    }
    database.forEachRow("SELECT " + columns.join(", ") + " FROM games " + clauses, values,
                        [&](const QSqlQuery& row) {
                            Entry entry;
                            int column = 0;
                            visitEntry(entry, [&]<typename Field>(const char*, Field& field) {
                                field = fromStored<Field>(row.value(column++));
                            });
                            visit(entry);
                        });
}

QList<Entry> entriesWhere(Database& database, const QString& clauses, const QVariantList& values) {
    QList<Entry> entries;
    forEachEntry(database, clauses, values, [&](const Entry& entry) { entries << entry; });
    return entries;
}

qint64 writeEntry(Database& database, const Entry& entry) {
    return writeEntry(database, entry, QDateTime::currentMSecsSinceEpoch());
}

qint64 writeEntry(Database& database, const Entry& entry, qint64 savedAt) {
    database.run("REPLACE INTO games (" + entryColumns().join(", ") + ", saved_at) VALUES (" +
                     QString("?, ").repeated(entryColumns().size()) + "?)",
                 valuesOf(entry) << savedAt);
    return database.value("SELECT last_insert_rowid()").toLongLong();
}

void writeRecording(Database& database, qint64 id, const Recording& recording, qsizetype from) {
    if (from == 0) {
        database.run("REPLACE INTO starts VALUES (?, ?)", {id, recording.start});
        database.run("DELETE FROM steps WHERE game_id = ?", {id});
    }
    if (from < recording.steps.size()) {
        database.run("REPLACE INTO steps VALUES (?, ?, ?)",
                     {id, qint64{from}, recording.steps.mid(from)});
    }
}

Recording readRecording(Database& database, qint64 id) {
    Recording recording{readStart(database, id)};
    database.forEachRow(
        "SELECT bytes FROM steps WHERE game_id = ? ORDER BY place", {id},
        [&](const QSqlQuery& row) { recording.steps += row.value(0).toByteArray(); });
    return recording;
}

QByteArray readStart(Database& database, qint64 id) {
    return database.value("SELECT bytes FROM starts WHERE game_id = ?", {id}).toByteArray();
}

qint64 savedAtOf(Database& database, qint64 id) {
    return database.value("SELECT saved_at FROM games WHERE id = ?", {id}).toLongLong();
}

qint64 gameCount(Database& database) {
    return database.value("SELECT count(*) FROM games").toLongLong();
}

void deleteGame(Database& database, qint64 id) {
    database.run("DELETE FROM games WHERE id = ?", {id});
    database.run("DELETE FROM game_notes WHERE game_id = ?", {id});
    database.run("DELETE FROM starts WHERE game_id = ?", {id});
    database.run("DELETE FROM steps WHERE game_id = ?", {id});
}

} // namespace surefoot::records
