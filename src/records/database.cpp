#include "records/database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>

#include <atomic>
#include <utility>

namespace surefoot::records {
namespace {

// SQLite's result codes. The first is its generic error, which a missing table gives too.
constexpr int kSqlError = 1;
constexpr int kReadOnly = 8;
constexpr int kCorrupt = 11;
constexpr int kNotADatabase = 26;

/// With no host, since SQLite refuses one, and QUrl takes the start of "//server/share" for it.
QString uriOf(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return (absolute.startsWith('/') ? "file://" : "file:///") +
           QString::fromLatin1(QUrl::toPercentEncoding(absolute, "/:"));
}

} // namespace

Database::Connection::Connection() {
    static std::atomic<int> made;
    name = "surefoot-" + QString::number(++made);
    QSqlDatabase::addDatabase("QSQLITE", name);
}

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database() {
    QSqlDatabase database = QSqlDatabase::database(connection_.name, false);
    database.setDatabaseName(":memory:");
    if (!database.open()) {
        fail(database.lastError());
    }
}

Database::Database(const QString& path, const Migrations& migrations, Access access, Wait wait)
    : path_(path), migrations_(migrations), wait_(wait) {
    if (access == Access::Write) {
        QDir().mkpath(QFileInfo(path).path());
    }
    try {
        connect(access);
    } catch (const StoreError& error) {
        // It is locked, or in write-ahead mode in a folder that has no room for the log.
        const bool shutOut = error.kind() == StoreError::Kind::Unavailable ||
                             error.kind() == StoreError::Kind::ReadOnly;
        if (access != Access::Write || !shutOut || QFileInfo(path).size() == 0 ||
            QFileInfo(path + "-wal").size() > 0) {
            throw;
        }
        refusal_ = error;
        connect(Access::Frozen);
    }
    if (access != Access::Write || version_ == migrations.size()) {
        return;
    }
    try {
        migrate();
    } catch (const StoreError& error) {
        // An older file that cannot be written is still read.
        if (version_ == 0 || error.kind() == StoreError::Kind::Damaged ||
            error.kind() == StoreError::Kind::TooNew) {
            throw;
        }
        refusal_ = error;
    }
}

void Database::connect(Access access) {
    QSqlDatabase database = QSqlDatabase::database(connection_.name, false);
    database.close();
    database.setDatabaseName(uriOf(path_) + (access == Access::Frozen ? "?immutable=1" : ""));
    database.setConnectOptions(
        "QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=" + QString::number(wait_.count()) +
        (access == Access::Write ? "" : ";QSQLITE_OPEN_READONLY"));
    if (!database.open()) {
        fail(database.lastError());
    }
    version_ = findVersion();
}

int Database::findVersion() {
    // In one statement, since another window may be making the tables.
    int stated = 0;
    bool hasTables = false;
    forEachRow("SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version",
               {}, [&](const QSqlQuery& row) {
                   stated = row.value(0).toInt();
                   hasTables = row.value(1).toBool();
               });
    if (stated > migrations_.size()) {
        throw StoreError(StoreError::Kind::TooNew,
                         tr("%1 is from a newer version of Surefoot, and is left as it is.")
                             .arg(QDir::toNativeSeparators(path_)));
    }
    if (stated > 0 || !hasTables) {
        return std::max(0, stated);
    }
    // A file that was restored from a dump has lost its number.
    checkTables();
    return versionByTables();
}

int Database::versionByTables() {
    const QSet<QString> found = columns();
    Database model;
    int version = 0;
    for (int step = 0; step < migrations_.size(); ++step) {
        for (const QString& statement : migrations_[step]) {
            model.run(statement);
        }
        version = found.contains(model.columns()) ? step + 1 : version;
    }
    return version;
}

QSet<QString> Database::columns() {
    QSet<QString> names;
    forEachRow("SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c "
               "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'",
               {}, [&](const QSqlQuery& row) { names << row.value(0).toString(); });
    return names;
}

void Database::checkTables() {
    // With no version for the while, so that a failure in here does not lead back here.
    const int version = std::exchange(version_, 0);
    const int found = versionByTables();
    version_ = version;
    if (found < std::max(1, version)) {
        throw StoreError(StoreError::Kind::Damaged,
                         tr("%1 lacks tables of a history.").arg(QDir::toNativeSeparators(path_)));
    }
}

void Database::migrate() {
    transact([&] {
        // Asked again under the lock, since another window may have done it meanwhile.
        for (const QStringList& step : migrations_.mid(findVersion())) {
            for (const QString& statement : step) {
                run(statement);
            }
        }
        run("PRAGMA user_version = " + QString::number(migrations_.size()));
    });
    version_ = static_cast<int>(migrations_.size());
}

bool Database::leaveWriteAheadMode() {
    return value("PRAGMA journal_mode") != "wal" ||
           attempt("PRAGMA journal_mode = DELETE") == "delete";
}

QVariant Database::attempt(const QString& statement) {
    run("PRAGMA busy_timeout = 0");
    QSqlQuery query(QSqlDatabase::database(connection_.name, false));
    QVariant answer = query.exec(statement) && query.next() ? query.value(0) : QVariant();
    query.finish();
    run("PRAGMA busy_timeout = " + QString::number(wait_.count()));
    return answer;
}

void Database::run(const QString& statement, const QVariantList& values) {
    forEachRow(statement, values, [](const QSqlQuery&) {});
}

void Database::forEachRow(const QString& statement, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& visit) {
    auto kept = prepared_.extract(statement);
    QSqlQuery query = kept ? std::move(kept.mapped())
                           : QSqlQuery(QSqlDatabase::database(connection_.name, false));
    query.setForwardOnly(true);
    if (kept || query.prepare(statement)) {
        for (int place = 0; place < values.size(); ++place) {
            query.bindValue(place, values[place]);
        }
        for (query.exec(); query.isSelect() && query.next();) {
            visit(query);
        }
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
    // Those with values are the ones that run once for each game.
    if (!values.isEmpty()) {
        query.finish();
        prepared_.emplace(statement, std::move(query));
    }
}

QVariant Database::value(const QString& statement, const QVariantList& values) {
    QVariant found;
    forEachRow(statement, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

void Database::transact(const std::function<void()>& work) {
    if (refusal_) {
        throw StoreError(*refusal_);
    }
    const bool hasLog = !leaveWriteAheadMode();
    // Up to 64 MiB, the file is untouched and open to readers until the commit.
    run("PRAGMA cache_spill = -65536");
    run("BEGIN IMMEDIATE");
    try {
        if (version_ > 0 && value("PRAGMA user_version").toInt() <= 0) {
            run("PRAGMA user_version = " + QString::number(version_));
        }
        work();
        run("COMMIT");
    } catch (...) {
        // It may fail too, where SQLite has already rolled back.
        QSqlQuery(QSqlDatabase::database(connection_.name, false)).exec("ROLLBACK");
        throw;
    }
    if (hasLog) {
        attempt("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

void Database::fail(const QSqlError& error) {
    // What is read past a lock may be half written, and must not pass for damage.
    if (refusal_) {
        throw StoreError(*refusal_);
    }
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == kSqlError && version_ > 0) {
        checkTables();
    }
    using Kind = StoreError::Kind;
    const Kind other = code == kReadOnly ? Kind::ReadOnly : Kind::Unavailable;
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    throw StoreError(code == kCorrupt || code == kNotADatabase ? Kind::Damaged : other,
                     QDir::toNativeSeparators(path_) + ": " + cause);
}

} // namespace surefoot::records
