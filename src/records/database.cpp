#include "records/database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QThread>
#include <QUrl>

#include <atomic>

namespace surefoot::records {
namespace {

// SQLite's result codes. The first is what a missing table or column gives.
constexpr int kSqlError = 1;
constexpr int kCorrupt = 11;
constexpr int kNotADatabase = 26;

} // namespace

Database::Connection::Connection() {
    static std::atomic<int> made;
    name = "surefoot-" + QString::number(++made);
    QSqlDatabase::addDatabase("QSQLITE", name);
}

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path, const Migrations& migrations) : path_(path) {
    const QFileInfo file(path);
    if (file.size() > 0) {
        connect(true);
        // Or a file whose end is still in the log would pass for a truncated one.
        run("PRAGMA writable_schema = ON");
        const int found = version(migrations);
        // The usual way needs a log beside the file, for which a read-only folder has no room.
        if (found == migrations.size() && !QFileInfo(file.path()).isWritable() &&
            !QFileInfo::exists(path + "-wal")) {
            return;
        }
    }
    QDir().mkpath(file.path());
    connect(false);
    if (version(migrations) < migrations.size()) {
        migrate(migrations);
    }
    // With the log, a commit outlives the process without waiting for the disk.
    run("PRAGMA synchronous = NORMAL");
}

void Database::connect(bool frozen) {
    QSqlDatabase database = QSqlDatabase::database(connection_.name, false);
    database.close();
    database.setDatabaseName(QUrl::fromLocalFile(path_).toString(QUrl::FullyEncoded) +
                             (frozen ? "?immutable=1" : ""));
    database.setConnectOptions(frozen ? "QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY"
                                      : "QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=5000");
    if (!database.open()) {
        throw errorFrom(database.lastError());
    }
}

int Database::version(const Migrations& migrations) {
    const int found = value("PRAGMA user_version").toInt();
    if (found > migrations.size()) {
        throw StoreError(StoreError::Kind::TooNew,
                         tr("%1 is from a newer version of Surefoot, and is left as it is.")
                             .arg(QDir::toNativeSeparators(path_)));
    }
    return std::max(0, found);
}

void Database::migrate(const Migrations& migrations) {
    // This one does not wait for another window that is making the same file.
    for (int tries = 1;; ++tries) {
        try {
            run("PRAGMA journal_mode = WAL");
            break;
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Unavailable || tries == 5) {
                throw;
            }
            QThread::msleep(20);
        }
    }
    transact([&] {
        // Asked again under the lock, since another window may have done it meanwhile.
        for (const QStringList& step : migrations.mid(version(migrations))) {
            for (const QString& statement : step) {
                run(statement);
            }
        }
        run("PRAGMA user_version = " + QString::number(migrations.size()));
    });
}

void Database::run(const QString& statement, const QVariantList& values) {
    forEachRow(statement, values, [](const QSqlQuery&) {});
}

void Database::forEachRow(const QString& statement, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& visit) {
    QSqlQuery query(QSqlDatabase::database(connection_.name, false));
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& each : values) {
            query.addBindValue(each);
        }
        for (query.exec(); query.isSelect() && query.next();) {
            visit(query);
        }
    }
    if (query.lastError().isValid()) {
        throw errorFrom(query.lastError());
    }
}

QVariant Database::value(const QString& statement, const QVariantList& values) {
    QVariant found;
    forEachRow(statement, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

void Database::transact(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // It may fail too, where SQLite has already rolled back.
        QSqlQuery(QSqlDatabase::database(connection_.name, false)).exec("ROLLBACK");
        throw;
    }
}

StoreError Database::errorFrom(const QSqlError& error) const {
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool damaged = code == kSqlError || code == kCorrupt || code == kNotADatabase;
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    return {damaged ? StoreError::Kind::Damaged : StoreError::Kind::Unavailable,
            QDir::toNativeSeparators(path_) + ": " + cause};
}

} // namespace surefoot::records
