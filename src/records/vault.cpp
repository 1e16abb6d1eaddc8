#include "records/vault.h"

#include "records/dailies.h"
#include "records/games.h"
#include "records/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <utility>

namespace surefoot::records {

struct Berth {
    Update latest;
    Ticket practiceOf;
    qint64 id = 0;
    int generation = 0;
    /// How many bytes of the steps are stored.
    qsizetype written = 0;
    /// Of a daily board that had been tried before.
    bool secondTry = false;
    std::unique_ptr<QLockFile> lock;
};

Ticket newTicket(Ticket practiceOf) {
    return std::make_shared<Berth>(Berth{.practiceOf = std::move(practiceOf)});
}

Vault::Vault(QString path, std::function<void(const Trouble&)> tell)
    : path_(std::move(path)), tell_(std::move(tell)) {}

Vault::~Vault() {
    if (!unsaved_.isEmpty()) {
        const Ticket last = unsaved_.last();
        Update again = last->latest;
        save(last, std::move(again));
    }
}

Database& Vault::database() {
    const auto isSameFile = [this] {
        const QFileInfo file(path_);
        return file.exists() && file.birthTime() == fileBirth_;
    };
    if (database_ && !isSameFile()) {
        database_.reset();
        ++generation_;
    }
    if (!database_) {
        database_ = std::make_unique<Database>(path_, migrations());
        fileBirth_ = QFileInfo(path_).birthTime();
    }
    return *database_;
}

bool Vault::use(const std::function<void(Database&)>& work) {
    try {
        try {
            work(database());
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged) {
                throw;
            }
            mend();
            work(database());
        }
        return true;
    } catch (const StoreError& error) {
        giveUp(error);
        return false;
    }
}

void Vault::mend() {
    database_.reset();
    // A second look, since another window may have put a sound file there already.
    QLockFile turn(path_ + ".lock");
    turn.tryLock(10'000);
    try {
        const QDateTime birth = fileBirth_;
        checkSoundness(database());
        generation_ += birth == fileBirth_ ? 0 : 1;
        return;
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) {
            throw;
        }
    }
    database_.reset();
    const QFileInfo file(path_);
    const QString aside = file.dir().filePath(
        file.baseName() + QDateTime::currentDateTime().toString("'-damaged-'yyyyMMdd-HHmmss-zzz.") +
        file.suffix());
    if (QFile damaged(path_); !damaged.rename(aside)) {
        throw StoreError(StoreError::Kind::Unavailable,
                         QDir::toNativeSeparators(path_) + ": " + damaged.errorString());
    }
    for (const char* companion : {"-wal", "-shm", "-journal"}) {
        QFile::rename(path_ + companion, aside + companion);
    }
    ++generation_;
    tell_({Trouble::Kind::SetAside, QDir::toNativeSeparators(aside)});
}

void Vault::giveUp(const StoreError& error) {
    if (!std::exchange(toldCannotSave_, true)) {
        tell_({Trouble::Kind::CannotSave, error.message()});
    }
}

std::optional<Receipt> Vault::save(const Ticket& ticket, Update update) {
    if (update.recording.start.isEmpty()) {
        Recording whole = std::move(ticket->latest.recording);
        whole.steps += update.recording.steps;
        update.recording = std::move(whole);
    } else {
        ticket->written = 0;
    }
    ticket->latest = std::move(update);
    if (!unsaved_.contains(ticket)) {
        unsaved_ << ticket;
    }

    std::optional<Receipt> receipt;
    use([&](Database& database) {
        for (; !unsaved_.isEmpty(); unsaved_.removeFirst()) {
            std::optional<Receipt> written = write(database, unsaved_.first());
            if (unsaved_.first() == ticket) {
                receipt = std::move(written);
            }
        }
    });
    return receipt;
}

std::optional<Receipt> Vault::write(Database& database, const Ticket& ticket) {
    Berth& berth = *ticket;
    const auto idOf = [this](const Berth* each) {
        return each != nullptr && each->generation == generation_ ? each->id : 0;
    };
    Receipt receipt{berth.latest.entry};
    Entry& entry = receipt.entry;
    entry.id = idOf(&berth);
    entry.practiceOf = berth.practiceOf ? idOf(berth.practiceOf.get()) : entry.practiceOf;
    const bool isNew = entry.id == 0;
    const bool ended = entry.outcome != Outcome::Playing;
    const bool isDaily = entry.day.isValid() && entry.standing != Standing::Practice;
    bool secondTry = berth.secondTry;

    database.transact([&] {
        secondTry = (isNew && isDaily && !noteDailyTry(database, entry.day)) || secondTry;
        if (secondTry) {
            entry.standing = Standing::KnownBoard;
        }
        // A try that began meanwhile, in another window, may have shown the mines.
        if (isDaily && ended && !secondTry &&
            database
                .value("SELECT count(*) FROM games WHERE day = ? AND id <> ?",
                       {entry.day.toString(Qt::ISODate), entry.id})
                .toBool()) {
            entry.assisted = true;
        }
        if (!entry.isFair()) {
            entry.merit.reset();
        }
        entry.id = writeEntry(database, entry);
        // At its end a game is written in one piece, in place of the many that it grew by.
        writeRecording(database, entry.id, berth.latest.recording,
                       isNew || ended ? 0 : berth.written);
        if (isNew && !ended) {
            claim(ticket, entry.id); // Before another window can see it.
        }
        if (isDaily && entry.outcome == Outcome::Won) {
            noteDailyCleared(database, entry.day);
        }
        if (entry.merit) {
            receipt.placing = placingOf(database, entry);
        }
        if (berth.latest.judge) {
            const int streak = isDaily ? dailyStreak(readDailies(database), entry.day) : 0;
            receipt.earned =
                tallyDeeds(database, berth.latest.judge(entry, streak), berth.latest.achievements);
        }
    });

    berth.id = entry.id;
    berth.generation = generation_;
    berth.written = berth.latest.recording.steps.size();
    berth.secondTry = secondTry;
    if (!ended) {
        return std::nullopt;
    }
    berth.lock.reset();
    berth.practiceOf.reset();
    berth.latest = {};
    return receipt;
}

bool Vault::claim(const Ticket& ticket, qint64 id) {
    claimed_.removeIf([](const auto& each) { return each.value().expired(); });
    Berth& berth = *ticket;
    berth.lock.reset();
    berth.lock = std::make_unique<QLockFile>(
        QFileInfo(path_).dir().filePath(QString("playing-%1.lock").arg(id)));
    // Any lock may be stale: the system refuses to remove one whose owner is alive.
    berth.lock->setStaleLockTime(1);
    // Where no lock can be made at all, no other window can write either.
    if (!berth.lock->tryLock() && berth.lock->error() == QLockFile::LockFailedError) {
        return false;
    }
    claimed_[id] = ticket;
    return true;
}

std::optional<StoredGame> Vault::read(Database& database, qint64 id) {
    // Claimed first, so that what is read is the last that its owner wrote.
    Ticket ticket = newTicket();
    const bool free = claim(ticket, id);
    const QList<Entry> found = entriesWhere(database, "WHERE id = ?", {id});
    if (found.isEmpty()) {
        return std::nullopt;
    }
    const Entry& entry = found.first();
    ticket->id = id;
    ticket->generation = generation_;
    ticket->secondTry = entry.day.isValid() && entry.standing == Standing::KnownBoard;
    if (entry.outcome != Outcome::Playing) {
        ticket->lock.reset();
    } else if (!free) {
        return StoredGame{.entry = entry, .isOurs = claimed_.contains(id)};
    }
    return StoredGame{entry, readRecording(database, id), ticket};
}

std::optional<StoredGame> Vault::takeUnfinished(const QString& game, QDate day) {
    std::optional<StoredGame> taken;
    use([&](Database& database) {
        for (const Entry& entry : entriesWhere(
                 database,
                 "INDEXED BY games_in_play WHERE outcome = 'playing' ORDER BY saved_at DESC", {})) {
            if (!taken && (game.isEmpty() || entry.category.game == game) &&
                (!day.isValid() || entry.day == day)) {
                taken = read(database, entry.id);
            }
            if (taken && (!taken->ticket || taken->entry.outcome != Outcome::Playing)) {
                taken.reset();
            }
        }
    });
    return taken;
}

std::optional<StoredGame> Vault::load(qint64 id) {
    std::optional<StoredGame> game;
    use([&](Database& database) { game = read(database, id); });
    return game;
}

bool Vault::isInPlay(Database& database, qint64 id) {
    return database.value("SELECT outcome FROM games WHERE id = ?", {id}) == "playing" &&
           !claim(newTicket(), id);
}

QList<qint64> Vault::idle(QList<qint64> ids) {
    use([&](Database& database) {
        ids.removeIf([&](qint64 id) { return isInPlay(database, id); });
    });
    return ids;
}

bool Vault::remove(const QList<qint64>& ids) {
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
    return use([&](Database& database) { database.transact([&] { removeFree(database); }); }) &&
           all;
}

} // namespace surefoot::records
