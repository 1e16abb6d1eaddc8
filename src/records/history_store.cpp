#include "records/history_store.h"

#include "records/games.h"
#include "records/import.h"
#include "records/schema.h"
#include "records/set_aside.h"
#include "runtime/key_text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QThread>

#include <utility>

namespace surefoot::records {

struct SaveState {
    Update latest;
    SaveHandle practiceOf;
    /// As it was last written or read. Its id holds only in that file, which may be replaced.
    Entry stored;
    qint64 savedAt = 0;
    /// How many bytes of the steps are stored.
    qsizetype written = 0;
    std::unique_ptr<QLockFile> lock;
};

namespace {

/// The game's row in the file as it is now, if it has one.
std::optional<Entry> rowOf(Database& database, const Entry& stored) {
    if (stored.id == 0) {
        return std::nullopt;
    }
    // A game that was ended elsewhere is not ours to overwrite, unless it has lost its replay.
    const QString same =
        "game = ? AND started_at = ? AND (outcome = ? OR id NOT IN (SELECT game_id FROM starts))";
    const QVariantList values{valuesOf(stored.category).first(), stored.startedAt,
                              keyText(kOutcomeKeys, stored.outcome)};
    QList<Entry> rows =
        entriesWhere(database, "WHERE " + same + " AND id = ?", values + QVariantList{stored.id});
    if (rows.isEmpty()) {
        rows = entriesWhere(database, "WHERE " + same + " LIMIT 1", values);
    }
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

/// False in an older copy of the file, and where a rescue has lost steps.
bool isAsWritten(Database& database, qint64 id, const SaveState& state) {
    const QVariant end = database.value(
        "SELECT place + length(bytes) FROM steps WHERE game_id = ? ORDER BY place DESC LIMIT 1",
        {id});
    return savedAtOf(database, id) == state.savedAt && end.toLongLong() == state.written &&
           database.value("SELECT count(*) FROM starts WHERE game_id = ?", {id}).toBool();
}

/// A file that is being copied into place looks empty or damaged until the copy is done.
void awaitRest(const QString& path) {
    constexpr qint64 kRest = 250;
    for (int look = 0; look < 20; ++look) {
        const QDateTime changed = QFileInfo(path).lastModified();
        if (!changed.isValid() || std::abs(changed.msecsTo(QDateTime::currentDateTime())) > kRest) {
            return;
        }
        QThread::msleep(50);
    }
    throw StoreError(
        StoreError::Kind::Unavailable,
        HistoryStore::tr("Another program is writing %1.").arg(QDir::toNativeSeparators(path)));
}

} // namespace

SaveHandle newSaveHandle(SaveHandle practiceOf) {
    return std::make_shared<SaveState>(SaveState{.practiceOf = std::move(practiceOf)});
}

HistoryStore::HistoryStore(QString path, std::function<void(const Trouble&)> tell)
    : path_(std::move(path)), tell_(std::move(tell)) {}

HistoryStore::~HistoryStore() {
    if (hasUnsaved()) {
        shutOut_ = false;
        retry();
    }
    for (const SaveHandle& handle : unsaved_) {
        const Entry& entry = handle->latest.entry;
        const QString game =
            QStringList{
                QDateTime::fromMSecsSinceEpoch(entry.startedAt).toString("yyyy-MM-dd HH:mm"),
                entry.category.game, entry.category.level, keyText(kOutcomeKeys, entry.outcome)}
                .join(' ');
        qWarning().noquote() << "surefoot:"
                             << (handle->stored.id == 0
                                     ? tr("This game was not saved: %1 (%2)")
                                     : tr("The last moves of this game were not saved: %1 (%2)"))
                                    .arg(game, lastFailure_);
    }
}

std::unique_ptr<Database> HistoryStore::open() {
    // Not while a journal shows that another window is making the file.
    if (const QFileInfo file(path_);
        file.isFile() && file.size() == 0 && !shutOut_ && !QFileInfo::exists(path_ + "-journal")) {
        QThread::msleep(100); // As a copy begins.
    }
    return openHistory(path_, shutOut_ ? Database::Wait(20) : Database::kUsualWait);
}

void HistoryStore::useOrThrow(const std::function<void(Database&)>& work) {
    const auto run = [&] {
        const std::unique_ptr<Database> database = open();
        shutOut_ = shutOut_ || database->refusal();
        work(*database);
        shutOut_ = database->refusal() || (shutOut_ && hasUnsaved());
    };
    try {
        run();
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) {
            throw;
        }
        mend();
        run();
    }
}

bool HistoryStore::use(const std::function<void(Database&)>& work) {
    try {
        useOrThrow(work);
        return true;
    } catch (const StoreError& error) {
        shutOut_ = true;
        if (std::exchange(lastFailure_, error.message()).isEmpty()) {
            tell_({Trouble::Kind::CannotSave, error.message()});
        }
        return false;
    }
}

void HistoryStore::change(Database& database, const std::function<void()>& work) {
    if (!stamped_ || database.value("PRAGMA application_id").toInt() == 0) {
        stampHistory(database);
        stamped_ = true;
    }
    database.transact(work);
}

bool HistoryStore::change(const std::function<void(Database&)>& work) {
    return use([&](Database& database) { change(database, [&] { work(database); }); });
}

void HistoryStore::changeOrThrow(const std::function<void(Database&)>& work) {
    useOrThrow([&](Database& database) { change(database, [&] { work(database); }); });
}

Merged HistoryStore::add(Database& other) {
    Merged merged;
    useOrThrow([&](Database& database) { merged = add(other, database); });
    return merged;
}

Merged HistoryStore::add(Database& other, Database& database) {
    Merged merged;
    change(database, [&] {
        merged = merge(other, database, [&](qint64 id) { return isInPlay(database, id); });
    });
    return merged;
}

void HistoryStore::mend() {
    // A second look, since a copy or another window may have put a sound file there meanwhile.
    QLockFile turn(path_ + ".lock");
    turn.tryLock(10'000);
    for (int look = 0; look < 2; ++look) {
        try {
            checkSoundness(*open());
            return;
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged) {
                throw;
            }
        }
        if (look == 0) {
            awaitRest(path_);
        }
    }
    // Read before anything is moved, so that a failure here leaves all as it was.
    std::optional<ImportSource> readable;
    try {
        readable.emplace(path_);
    } catch (const InputError& error) {
        throw StoreError(StoreError::Kind::Unavailable, error.message());
    }
    const QString aside = setAside(path_);
    const Merged rescued = add(readable->database(), *open());
    noteDealtWith(aside);
    tell_({Trouble::Kind::SetAside, QDir::toNativeSeparators(aside), rescued, readable->lost()});
}

void HistoryStore::save(const Attempt& attempt) {
    unsavedAttempts_ << attempt;
    retry();
}

std::optional<Receipt> HistoryStore::save(const SaveHandle& handle, Update update) {
    if (update.recording.start.isEmpty()) {
        Recording whole = std::move(handle->latest.recording);
        whole.steps += update.recording.steps;
        update.recording = std::move(whole);
    } else {
        handle->written = 0;
    }
    handle->latest = std::move(update);
    if (!unsaved_.contains(handle)) {
        unsaved_ << handle;
    }
    return saveUnsaved(handle);
}

std::optional<Receipt> HistoryStore::saveUnsaved(const SaveHandle& wanted) {
    std::optional<Receipt> receipt;
    use([&](Database& database) {
        for (; !unsaved_.isEmpty(); unsaved_.removeFirst()) {
            std::optional<Receipt> written = write(database, unsaved_.first());
            if (unsaved_.first() == wanted) {
                receipt = std::move(written);
            }
        }
        for (; !unsavedAttempts_.isEmpty(); unsavedAttempts_.removeFirst()) {
            change(database, [&] { writeAttempt(database, unsavedAttempts_.first()); });
        }
    });
    return receipt;
}

std::optional<Receipt> HistoryStore::write(Database& database, const SaveHandle& handle) {
    SaveState& state = *handle;
    Receipt receipt{state.latest.entry};
    Entry& entry = receipt.entry;
    const bool ended = entry.outcome != Outcome::Playing;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();

    change(database, [&] {
        const std::optional<Entry> row = rowOf(database, state.stored);
        const bool grows = row && !ended && isAsWritten(database, row->id, state);
        entry.id = row ? row->id : 0;
        if (state.practiceOf) {
            entry.practiceOf = rowOf(database, state.practiceOf->stored).value_or(Entry()).id;
        } else if (state.stored.id != 0) {
            entry.practiceOf = row ? row->practiceOf : 0;
        }
        if (state.latest.amend) {
            state.latest.amend(database, entry, row);
        }
        if (!entry.isFair()) {
            entry.merit.reset();
        }
        entry.id = writeEntry(database, entry, now);
        // At its end a game is written in one piece, in place of the many that it grew by.
        writeRecording(database, entry.id, state.latest.recording, grows ? state.written : 0);
        if (entry.id != state.stored.id && !ended) {
            claim(handle, entry.id); // Before another window can see it.
        }
        if (entry.merit) {
            receipt.placing = placingOf(database, entry);
        }
        if (state.latest.judge) {
            receipt.earned = applyProgress(database, state.latest.judge(database, entry),
                                           state.latest.achievements, ended);
        }
    });

    state.stored = entry;
    state.savedAt = now;
    state.written = state.latest.recording.steps.size();
    if (!ended) {
        return receipt.earned.isEmpty() ? std::nullopt : std::optional(receipt);
    }
    state.lock.reset();
    state.practiceOf.reset();
    state.latest = {};
    return receipt;
}

bool HistoryStore::claim(const SaveHandle& handle, qint64 id) {
    claimed_.removeIf([](const auto& each) { return each.value().expired(); });
    SaveState& state = *handle;
    state.lock.reset();
    state.lock = std::make_unique<QLockFile>(
        QFileInfo(path_).dir().filePath(QString("playing-%1.lock").arg(id)));
    // Any lock may be stale: the system refuses to remove one whose owner is alive.
    state.lock->setStaleLockTime(1);
    // Where no lock can be made at all, no other window can write either.
    if (!state.lock->tryLock() && state.lock->error() == QLockFile::LockFailedError) {
        return false;
    }
    claimed_[id] = handle;
    return true;
}

std::optional<StoredGame> HistoryStore::read(Database& database, qint64 id) {
    // Claimed first, so that what is read is the last that its owner wrote.
    SaveHandle handle = newSaveHandle();
    const bool free = claim(handle, id);
    const QList<Entry> found = entriesWhere(database, "WHERE id = ?", {id});
    if (found.isEmpty()) {
        return std::nullopt;
    }
    const Entry& entry = found.first();
    handle->stored = entry;
    if (entry.outcome != Outcome::Playing) {
        handle->lock.reset();
    } else if (!free) {
        return StoredGame{.entry = entry, .isOurs = claimed_.contains(id)};
    }
    return StoredGame{entry, readRecording(database, id), handle};
}

std::optional<StoredGame> HistoryStore::takeUnfinished(const QString& game, QDate day) {
    std::optional<StoredGame> taken;
    use([&](Database& database) {
        for (const Entry& entry :
             entriesWhere(database, "WHERE outcome = 'playing' ORDER BY saved_at DESC", {})) {
            if (!taken && (game.isEmpty() || entry.category.game == game) &&
                (!day.isValid() || entry.day == day)) {
                taken = read(database, entry.id);
            }
            if (taken && (!taken->handle || taken->entry.outcome != Outcome::Playing)) {
                taken.reset();
            }
        }
    });
    return taken;
}

std::optional<StoredGame> HistoryStore::load(qint64 id) {
    std::optional<StoredGame> game;
    use([&](Database& database) { game = read(database, id); });
    return game;
}

bool HistoryStore::isInPlay(Database& database, qint64 id) {
    return database.value("SELECT outcome FROM games WHERE id = ?", {id}) == "playing" &&
           !claim(newSaveHandle(), id);
}

QList<qint64> HistoryStore::idle(QList<qint64> ids) {
    use([&](Database& database) {
        ids.removeIf([&](qint64 id) { return isInPlay(database, id); });
    });
    return ids;
}

bool HistoryStore::remove(const QList<qint64>& ids) {
    bool all = true;
    const auto removeFree = [&](Database& database) {
        for (const qint64 id : ids) {
            if (isInPlay(database, id)) {
                all = false;
            } else {
                deleteGame(database, id);
            }
        }
    };
    return change(removeFree) && all;
}

} // namespace surefoot::records
