#include "records/salvage.h"

#include "records/games.h"
#include "records/page_reader.h"
#include "runtime/key_text.h"

#include <QDir>
#include <QRegularExpression>

namespace surefoot::records {
namespace {

/// A letter for each value: null, integer, text or blob.
QString shapeOf(const QVariantList& values) {
    QString shape;
    for (const QVariant& value : values) {
        const int type = value.typeId();
        shape += !value.isValid()                ? 'n'
                 : type == QMetaType::QString    ? 't'
                 : type == QMetaType::QByteArray ? 'b'
                                                 : 'i';
    }
    return shape;
}

/// Null for a row of no table of ours. Later versions may add columns to the games.
const char* tableOf(const QVariantList& values) {
    static const QRegularExpression kGame("^nt{6}i[in][tn]ii[in]i{10}");
    const QString shape = shapeOf(values);
    if (shape.contains(kGame)) {
        return valueOf(kOutcomeKeys, values[5].toString()) ? "games" : nullptr;
    }
    if (shape == "ti") {
        return QDate::fromString(values[0].toString(), Qt::ISODate).isValid() ? "dailies" : nullptr;
    }
    if (shape == "tii" || shape == "tin") {
        return "achievements";
    }
    if (shape == "titiii") {
        return "training";
    }
    return shape == "nb" ? "starts" : (shape == "iib" ? "steps" : nullptr);
}

/// Keeps of each recording the steps that join end to end from its start. A game with none has no
/// replay, and cannot go on.
void trimRecordings(Database& database) {
    QList<std::pair<qint64, qint64>> strays;
    qint64 game = 0;
    qint64 end = 0;
    database.forEachRow("SELECT game_id, place, length(bytes) FROM steps ORDER BY game_id, place",
                        {}, [&](const QSqlQuery& row) {
                            const qint64 id = row.value(0).toLongLong();
                            end = std::exchange(game, id) == id ? end : 0;
                            if (const qint64 place = row.value(1).toLongLong(); place == end) {
                                end += row.value(2).toLongLong();
                            } else {
                                strays.append({id, place});
                            }
                        });
    for (const auto& [id, place] : strays) {
        database.run("DELETE FROM steps WHERE game_id = ? AND place = ?", {id, place});
    }
    database.run("DELETE FROM starts WHERE game_id IN (SELECT id FROM games WHERE moves > 0) "
                 "AND game_id NOT IN (SELECT game_id FROM steps)");
    database.run("UPDATE games SET outcome = 'abandoned' "
                 "WHERE outcome = 'playing' AND id NOT IN (SELECT game_id FROM starts)");
}

/// Those whose recording is left, and those past the last that left any trace.
qint64 countLost(Database& database, qint64 lastId) {
    qint64 lost = 0;
    database.forEachRow(
        "SELECT total(id NOT IN (SELECT id FROM games)), max(id) FROM (SELECT id FROM games "
        "UNION SELECT game_id FROM starts UNION SELECT game_id FROM steps)",
        {}, [&](const QSqlQuery& row) {
            lost = row.value(0).toLongLong() + lastId -
                   std::clamp<qint64>(row.value(1).toLongLong(), 0, lastId);
        });
    return lost;
}

} // namespace

qint64 salvage(const QString& damagedFile, Database& into) {
    QFile file(damagedFile);
    if (!file.open(QFile::ReadOnly)) {
        throw InputError(QDir::toNativeSeparators(damagedFile) + ": " + file.errorString());
    }
    QHash<QString, QStringList> columns;
    into.forEachRow("SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
                    "ORDER BY c.cid",
                    {}, [&](const QSqlQuery& row) {
                        columns[row.value(0).toString()] << row.value(1).toString();
                    });
    // A harmed id could otherwise use up those that are left for new games.
    constexpr qint64 kHighestId = qint64{1} << 40;
    qint64 lastId = 0;
    const auto keep = [&](qint64 id, QVariantList values) {
        if (shapeOf(values) == "ti" && values[0] == "games") { // SQLite's own count.
            lastId = std::clamp<qint64>(values[1].toLongLong(), 0, kHighestId);
        }
        const QString table = tableOf(values);
        if (table.isEmpty() || id <= 0 || id > kHighestId) {
            return;
        }
        values[0] = values[0].isValid() ? values[0] : id;
        const QStringList names = columns[table].mid(0, values.size());
        into.run(QString("INSERT OR IGNORE INTO %1 (%2) VALUES (%3)")
                     .arg(table, names.join(", "), QStringList(names.size(), "?").join(", ")),
                 values.first(names.size()));
    };
    qint64 lost = 0;
    into.transact([&] {
        forEachRowInPages(file, keep);
        lost = countLost(into, lastId);
        trimRecordings(into);
    });
    return lost;
}

} // namespace surefoot::records
