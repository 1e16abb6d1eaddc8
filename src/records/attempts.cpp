#include "records/attempts.h"

namespace surefoot::records {

QList<Attempt> readAttempts(Database& database) {
    QList<Attempt> attempts;
    if (database.version() >= kVersionWithTraining) {
        database.forEachRow(
            "SELECT kind, at, item, solved, time_ms, value FROM training ORDER BY at, rowid", {},
            [&](const QSqlQuery& row) {
                attempts.append({row.value(0).toString(), row.value(1).toLongLong(),
                                 row.value(2).toString(), row.value(3).toBool(),
                                 row.value(4).toLongLong(), row.value(5).toLongLong()});
            });
    }
    return attempts;
}

void writeAttempt(Database& database, const Attempt& attempt) {
    // A null string would be bound as NULL.
    database.run(
        "REPLACE INTO training VALUES (?, ?, coalesce(?, ''), ?, ?, ?)",
        {attempt.kind, attempt.at, attempt.item, attempt.solved, attempt.time, attempt.value});
}

} // namespace surefoot::records
