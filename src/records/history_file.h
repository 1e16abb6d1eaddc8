#pragma once

#include "records/database.h"

#include <QTemporaryDir>

#include <memory>

namespace surefoot::records {

/// Opens a history. SQLite applies whatever log lies beside a file, even one that was left by
/// another file of that name. This moves such a log out of the way first.
std::unique_ptr<Database> openHistory(const QString& path,
                                      Database::Wait wait = Database::kUsualWait);

/// Puts a random number in the file's header, by which its journal can be told from that of a
/// copy. Each program does so before its first change.
void stampHistory(Database& database);

/// A temporary place to work on a history, so that the original is never changed.
class ScratchHistory {
public:
    /// Throws InputError, as the copying does.
    ScratchHistory();

    QString path() const { return folder_.filePath("history.sqlite"); }
    /// With the logs that lie beside it. "-" is standard input.
    void copyFrom(const QString& source) const;

private:
    QTemporaryDir folder_;
};

/// Replaces `to` whole or not at all. Throws InputError.
void copyFile(const QString& from, const QString& to);

} // namespace surefoot::records
