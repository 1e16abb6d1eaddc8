#pragma once

#include "runtime/input_error.h"

#include <QCoreApplication>
#include <QSqlQuery>
#include <QStringList>
#include <QVariant>

#include <functional>

class QSqlError;

namespace surefoot::records {

class StoreError : public InputError {
public:
    enum class Kind { Unavailable, Damaged, TooNew };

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
    /// Creates the file or brings it up to date. One of a newer version is not written to.
    Database(const QString& path, const Migrations& migrations);
    Q_DISABLE_COPY_MOVE(Database)

    /// Values are always bound, and never spliced into the statement.
    void run(const QString& statement, const QVariantList& values = {});
    void forEachRow(const QString& statement, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& visit);
    /// The first column of the last row; invalid if there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// All of `work` is stored, or none of it.
    void transact(const std::function<void()>& work);

private:
    /// Qt keeps connections in a table of its own, under names.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    /// A frozen connection takes the file for one that cannot change, and leaves no trace.
    void connect(bool frozen);
    int version(const Migrations& migrations);
    void migrate(const Migrations& migrations);
    StoreError errorFrom(const QSqlError& error) const;

    QString path_;
    Connection connection_;
};

} // namespace surefoot::records
