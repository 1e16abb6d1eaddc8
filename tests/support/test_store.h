#pragma once

#include "records/games.h"
#include "records/history_store.h"

#include <QFile>
#include <QTest>

namespace surefoot::test {

inline const records::Category kExpert{"mines", "expert", "no-guess", "opening"};

inline records::Entry ended(records::Outcome outcome, Milliseconds time) {
    return {.category = kExpert,
            .outcome = outcome,
            .time = time,
            .merit = outcome == records::Outcome::Won ? std::optional<qint64>(time) : std::nullopt};
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

inline void overwrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(bytes);
}

inline QByteArray fixture(const QString& name) {
    return contentsOf(SUREFOOT_SOURCE_DIR "/tests/fixtures/" + name);
}

/// StoredGames by their starting time, without the ids that differ from file to file.
using StoredGames = QMap<qint64, std::pair<records::Entry, records::Recording>>;

struct TestStore {
    explicit TestStore(const QString& path)
        : store(path, [this](const records::Trouble& trouble) { troubles << trouble; }) {}

    std::optional<records::Receipt> add(const records::Entry& entry) {
        return store.save(records::newSaveHandle(), {entry, {"start", "steps"}});
    }

    /// Won games that started at `first` and after. Every tenth replay takes several pages.
    void fill(int count, int first = 1) {
        store.use([&](records::Database& database) {
            database.transact([&] {
                for (int game = first; game < first + count; ++game) {
                    records::Entry entry = ended(records::Outcome::Won, game);
                    entry.startedAt = entry.moves = game;
                    const QByteArray number = QByteArray::number(game);
                    writeRecording(database, writeEntry(database, entry),
                                   {"start" + number, number.repeated(game % 10 == 0 ? 3000 : 50)},
                                   0);
                }
            });
        });
    }

    QList<records::Entry> all() {
        QList<records::Entry> entries;
        store.use([&](records::Database& database) {
            entries = entriesWhere(database, "ORDER BY id", {});
        });
        return entries;
    }

    StoredGames games() {
        StoredGames found;
        store.use([&](records::Database& database) {
            found.clear();
            for (records::Entry entry : entriesWhere(database, {}, {})) {
                const records::Recording recording = readRecording(database, entry.id);
                entry.id = entry.practiceOf = 0;
                found[entry.startedAt] = {entry, recording};
            }
        });
        return found;
    }

    QList<records::Trouble> troubles;
    records::HistoryStore store;
};

} // namespace surefoot::test
