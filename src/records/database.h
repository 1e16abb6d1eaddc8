#pragma once

#include "runtime/input_error.h"

#include <QCoreApplication>
#include <QSet>
#include <QSqlQuery>
#include <QStringList>
#include <QVariant>

#include <chrono>
#include <functional>
#include <map>
#include <optional>

class QSqlError;

namespace surefoot::records {

class StoreError : public InputError {
public:
    enum class Kind { Unavailable, ReadOnly, Damaged, TooNew };

    StoreError(Kind kind, const QString& message) : InputError(message), kind_(kind) {}

    Kind kind() const { return kind_; }

private:
    Kind kind_;
};

/// Step N holds the statements that take a database from version N to N + 1.
using Migrations = QList<QStringList>;

/// One connection to an SQLite file, for use on one thread. Every failure throws a StoreError.
class Database {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::Database)

public:
    enum class Access {
        /// Creates the file or brings it up to date. One that is locked is opened frozen, and then
        /// every failure names the lock.
        Write,
        /// Sees a write-ahead log, but applies no log to the file.
        Read,
        /// Sees the file alone, heeds no lock and leaves no trace.
        Frozen
    };
    using Wait = std::chrono::milliseconds;
    /// For another program's lock. A window that quits waits twice at most.
    static constexpr Wait kUsualWait{2000};

    /// A file of a newer version is not written to.
    Database(const QString& path, const Migrations& migrations, Access access = Access::Write,
             Wait wait = kUsualWait);
    Q_DISABLE_COPY_MOVE(Database)

    /// Values are always bound, and never spliced into the statement.
    void run(const QString& statement, const QVariantList& values = {});
    void forEachRow(const QString& statement, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& visit);
    /// The first column of the last row; invalid if there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// All of `work` is stored, or none of it.
    void transact(const std::function<void()>& work);

    /// Throws if a table or a column of the file's version is missing.
    void checkTables();
    /// It lags behind the migrations in a file that cannot be written.
    int version() const { return version_; }
    /// Why a file that was to be written can only be read.
    const std::optional<StoreError>& refusal() const { return refusal_; }

private:
    /// Qt keeps connections in a table of its own, under names.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    /// An empty database in memory.
    Database();

    void connect(Access access);
    int findVersion();
    /// The latest version whose tables and columns are all there, or 0.
    int versionByTables();
    QSet<QString> columns();
    void migrate();
    /// False if the file stays in write-ahead mode, as it does while another program has it open.
    bool leaveWriteAheadMode();
    /// For a statement that is of no use unless it works at once. Invalid if it fails.
    QVariant attempt(const QString& statement);
    [[noreturn]] void fail(const QSqlError& error);

    QString path_;
    Migrations migrations_;
    Wait wait_{};
    Connection connection_;
    /// Prepared statements that are not running.
    std::map<QString, QSqlQuery> prepared_;
    int version_ = 0;
    std::optional<StoreError> refusal_;
};

} // namespace surefoot::records
