#pragma once

#include "records/import.h"
#include "records/replay_formats.h"

namespace surefoot::records {

/// Adds history files and replays, and those anywhere in folders. One that fails does not stop the
/// others. It works in short steps, between which the store is free and the import may be given up.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::Importer)

public:
    /// "-" is standard input.
    Importer(QStringList paths, ReplayFormats formats, int threads);

    /// False once all is done.
    bool step(HistoryStore& store);
    const Imported& imported() const { return imported_; }
    /// Of the files. Both are 0 before the first step.
    qsizetype done() const { return next_ - (source_ ? 1 : 0); }
    qsizetype total() const { return files_.size(); }

private:
    struct File {
        QString path;
        /// Otherwise it lay in a folder under another suffix, and is passed over if it is no
        /// replay.
        bool isMeant = true;
    };

    struct Waiting {
        ReplayFormats::Bytes replay;
        bool isMeant = true;
    };

    void listFiles();
    void openNext(HistoryStore& store);
    void storeWaiting(HistoryStore& store);
    void fail(const QString& failure);

    QStringList paths_;
    ReplayFormats formats_;
    int threads_;
    QList<File> files_;
    qsizetype next_ = 0;
    /// Of the file before the next, while it has more to give.
    ReplayFormats::Source source_;
    /// A copy of that file, if it can be read only once.
    std::optional<ScratchHistory> spool_;
    QList<Waiting> waiting_;
    Imported imported_;
};

/// All of it at once.
Imported importPaths(HistoryStore& store, const QStringList& paths,
                     const ReplayFormats& formats = {}, int threads = 1);

} // namespace surefoot::records
