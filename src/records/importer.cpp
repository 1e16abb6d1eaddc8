#include "records/importer.h"

#include "core/parallel.h"
#include "records/games.h"
#include "records/history_store.h"

#include <QDirIterator>

#include <variant>

namespace surefoot::records {

Importer::Importer(QStringList paths, ReplayFormats formats, int threads)
    : paths_(std::move(paths)), formats_(std::move(formats)), threads_(threads) {}

void Importer::listFiles() {
    for (const QString& path : std::exchange(paths_, {})) {
        if (!QFileInfo(path).isDir()) {
            files_.append({path});
            continue;
        }
        if (!QDir(path).isReadable()) {
            fail(tr("The folder %1 cannot be read.").arg(QDir::toNativeSeparators(path)));
        }
        const qsizetype first = files_.size();
        for (QDirIterator each(path, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            files_.append({file.filePath(), formats_.suffixes.contains(file.suffix().toLower())});
        }
        std::ranges::sort(files_.begin() + first, files_.end(), {}, &File::path);
    }
}

bool Importer::step(HistoryStore& store) {
    // What a step holds in memory, and so how long a save may wait behind it.
    constexpr int kMostReads = 200;
    constexpr qsizetype kMostBytes = 4 << 20;
    listFiles();
    qsizetype bytes = 0;
    for (int reads = 0; reads < kMostReads && bytes < kMostBytes && done() < total(); ++reads) {
        try {
            if (!source_) {
                openNext(store);
            } else if (std::optional<ReplayFormats::Bytes> replay = source_()) {
                bytes += replay->bytes.size();
                waiting_.append({std::move(*replay), files_[next_ - 1].isMeant});
            } else {
                source_ = {};
            }
        } catch (const InputError& error) {
            source_ = {};
            if (files_[next_ - 1].isMeant) {
                fail(error.message());
            }
        }
    }
    storeWaiting(store);
    return done() < total();
}

void Importer::openNext(HistoryStore& store) {
    QString path = files_[next_++].path;
    const QString name = QDir::toNativeSeparators(path);
    // The copying also names the cause where a file is missing or locked away.
    if (const QFileInfo file(path); path == "-" || !file.isFile() || !file.isReadable()) {
        spool_.emplace().copyFrom(path);
        path = spool_->path().chopped(qstrlen(".sqlite"));
        QFile::rename(spool_->path(), path);
    }
    if (looksLikeHistory(path)) {
        storeWaiting(store);
        Imported merged = importHistory(store, path);
        merged.failures.replaceInStrings(QDir::toNativeSeparators(path), name);
        imported_ += merged;
    } else if (formats_.open) {
        source_ = formats_.open(path, name);
    } else {
        throw InputError(ImportSource::notAHistory(name));
    }
}

void Importer::storeWaiting(HistoryStore& store) {
    using Game = ReplayFormats::Game;
    const QList<Waiting> waiting = std::exchange(waiting_, {});
    QList<Game> games;
    QStringList names;
    qsizetype taken = 0;
    produceInOrder(
        waiting.size(), threads_,
        [&](qsizetype place, const std::stop_token&) -> std::variant<QString, Game> {
            try {
                if (std::optional<Game> game = formats_.read(waiting[place].replay)) {
                    return std::move(*game);
                }
                return tr("%1 is neither a replay nor a history.").arg(waiting[place].replay.name);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [&](std::variant<QString, Game> read) {
            const Waiting& from = waiting[taken++];
            if (auto* const game = std::get_if<Game>(&read)) {
                games << std::move(*game);
                names << from.replay.name;
            } else if (from.isMeant) {
                fail(std::get<QString>(read));
            }
        });
    if (games.isEmpty()) {
        return;
    }
    Imported added;
    try {
        store.changeOrThrow([&](Database& database) {
            added = {};
            for (const Game& game : std::as_const(games)) {
                if (formats_.isStored(database, game)) {
                    ++added.duplicates;
                    continue;
                }
                writeRecording(database, writeEntry(database, game.entry), game.recording, 0);
                ++added.imported;
                added.players << game.entry.category.player().value_or(QString());
            }
        });
        imported_ += added;
    } catch (const StoreError& error) {
        for (const QString& name : std::as_const(names)) {
            fail(name + ": " + error.message());
        }
    }
}

void Importer::fail(const QString& failure) {
    ++imported_.failed;
    imported_.failures << failure;
}

Imported importPaths(HistoryStore& store, const QStringList& paths, const ReplayFormats& formats,
                     int threads) {
    Importer importer(paths, formats, threads);
    while (importer.step(store)) {
    }
    return importer.imported();
}

} // namespace surefoot::records
