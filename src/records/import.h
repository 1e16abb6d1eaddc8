#pragma once

#include "records/history_file.h"
#include "records/merge.h"

namespace surefoot::records {

class HistoryStore;

struct Imported : Merged {
    /// A file of which nothing can be read counts as one game.
    qint64 failed = 0;
    /// Each names a file and its cause.
    QStringList failures;
    /// The names under which replays were added.
    QSet<QString> players;

    Imported& operator+=(const Imported& other);
};

/// A sound copy of a history file, or of all that can be read of it, at today's version.
class ImportSource {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::ImportSource)

public:
    /// Never changes the file. Throws InputError.
    explicit ImportSource(const QString& path);

    Database& database() { return *database_; }
    /// Games that the file is known to have held, and that cannot be read.
    qint64 lost() const { return lost_; }
    /// It is damaged, and holds no trace of a game.
    bool isBlank() const { return blank_; }

    /// Why what it lost was not imported.
    static QString lossIn(const QString& path, qint64 lost);
    static QString notAHistory(const QString& path);

private:
    ScratchHistory copy_;
    std::optional<ScratchHistory> rebuilt_;
    std::unique_ptr<Database> database_;
    qint64 lost_ = 0;
    bool blank_ = false;
};

/// By its name too, since its header may be damaged.
bool looksLikeHistory(const QString& path);
/// Merges one history file.
Imported importHistory(HistoryStore& store, const QString& path);

} // namespace surefoot::records
