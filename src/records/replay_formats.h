#pragma once

#include "records/database.h"
#include "records/entry.h"

namespace surefoot::records {

/// How an import takes the replay files of one kind of game.
struct ReplayFormats {
    struct Bytes {
        /// For errors.
        QString name;
        QByteArray bytes;
    };

    struct Game {
        Entry entry;
        Recording recording;
    };

    /// Gives the replays of one file in turn, and then nothing. Throws InputError.
    using Source = std::function<std::optional<Bytes>()>;

    /// Of the files that are meant to be replays.
    QStringList suffixes;
    /// Those of them that stand for a set.
    QStringList setSuffixes;
    /// `name` stands for the file in errors. Throws InputError.
    std::function<Source(const QString& path, const QString& name)> open;
    /// On any thread. Empty for bytes that look like no replay. Throws InputError.
    std::function<std::optional<Game>(const Bytes&)> read;
    /// Whether the history holds this game, from whatever file.
    std::function<bool(Database&, const Game&)> isStored;
};

} // namespace surefoot::records
