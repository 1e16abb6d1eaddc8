#include "records/history_file.h"

#include "records/games.h"
#include "records/schema.h"
#include "records/set_aside.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QtEndian>

#include <cstdio>

namespace surefoot::records {
namespace {

using Access = Database::Access;

// Places in the headers of SQLite's files.
constexpr int kCommitCountPlace = 24;
constexpr int kStampPlace = 68;
constexpr int kLogSaltPlace = 16;

quint32 numberInFile(const QString& path, int place) {
    QFile file(path);
    const QByteArray bytes =
        file.open(QFile::ReadOnly) && file.seek(place) ? file.read(4) : QByteArray();
    return bytes.size() == 4 ? qFromBigEndian<quint32>(bytes.constData()) : 0;
}

bool isSound(const QString& path, Access access) {
    try {
        Database database(path, migrations(), access);
        checkSoundness(database);
        return true;
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) {
            throw;
        }
        return false;
    }
}

/// Whether a writer died and left a journal that SQLite would roll back.
bool awaitsRollback(const QString& path, Database::Wait wait) {
    if (!QFileInfo::exists(path + "-journal")) {
        return false;
    }
    try {
        const Database reader(path, migrations(), Access::Read, wait);
        return false;
    } catch (const StoreError& error) {
        return error.kind() == StoreError::Kind::ReadOnly;
    }
}

/// Ids are never used twice, and a game that has ended never changes.
bool logContinuesFile(const QString& path) {
    Database alone(path, migrations(), Access::Frozen);
    Database logged(path, migrations(), Access::Read);
    const QString lastId = "SELECT seq FROM sqlite_sequence WHERE name = 'games'";
    bool continues = logged.value(lastId).toLongLong() >= alone.value(lastId).toLongLong();
    forEachEntry(alone, {}, {}, [&](const Entry& before) {
        for (const Entry& after : entriesWhere(logged, "WHERE id = ?", {before.id})) {
            continues = continues &&
                        (before.outcome == Outcome::Playing ? before.startedAt == after.startedAt
                                                            : before == after);
        }
    });
    return continues;
}

void moveLog(const QString& from, const QString& to) {
    QFile::remove(to);
    if (QFile log(from); !log.rename(to)) {
        throw InputError(QDir::toNativeSeparators(from) + ": " + log.errorString());
    }
}

/// Named after the file and its log, so that it is made once for the two.
QString copyBeforeLog(const QString& path, const char* log) {
    return asidePath(path, "before-log", QFileInfo(path).lastModified(),
                     QString::number(numberInFile(path + log, kLogSaltPlace), 16));
}

// A file's own journal restores its header as it is, or as it was one commit before.
void settleJournal(const QString& path) {
    const ScratchHistory trial;
    trial.copyFrom(path);
    const bool mends = isSound(trial.path(), Access::Write);
    const bool fits =
        numberInFile(path, kStampPlace) == numberInFile(trial.path(), kStampPlace) &&
        numberInFile(path, kCommitCountPlace) - numberInFile(trial.path(), kCommitCountPlace) <= 1;
    // A rollback to nothing at all is that of a file's making.
    const bool empties = numberInFile(trial.path(), kCommitCountPlace) <= 1;
    const bool own = fits && mends && !empties;
    if (!own && (!(fits || mends) || isSound(path, Access::Frozen))) {
        moveLog(path + "-journal",
                asidePath(path, "stale", QDateTime::currentDateTime()) + "-journal");
        return;
    }
    if (!own) {
        copyFile(path, copyBeforeLog(path, "-journal"));
    }
    const Database rolledBack(path, migrations());
}

// Only the first release and other programs write these, and nothing in one names its file.
void settleWriteAheadLog(const QString& path) {
    const QString copy = copyBeforeLog(path, "-wal");
    if (QFileInfo::exists(copy)) {
        return;
    }
    if (isSound(path, Access::Frozen) && !(isSound(path, Access::Read) && logContinuesFile(path))) {
        moveLog(path + "-wal", asidePath(path, "stale", QDateTime::currentDateTime()) + "-wal");
        QFile::remove(path + "-shm");
    } else {
        copyFile(path, copy);
    }
}

} // namespace

std::unique_ptr<Database> openHistory(const QString& path, Database::Wait wait) {
    const auto hasLog = [&] { return QFileInfo(path + "-wal").size() > 0; };
    if (QFileInfo(path).size() > 0 && (hasLog() || awaitsRollback(path, {}))) {
        QLockFile turn(path + "-log.lock");
        turn.tryLock(10'000);
        try {
            if (hasLog()) {
                settleWriteAheadLog(path);
            } else if (awaitsRollback(path, wait)) {
                settleJournal(path);
            }
        } catch (const StoreError&) {
            throw;
        } catch (const InputError& error) {
            // With no room for the copy, the games can still be read.
            if (!hasLog()) {
                throw StoreError(StoreError::Kind::Unavailable, error.message());
            }
            return std::make_unique<Database>(path, migrations(), Access::Read, wait);
        }
    }
    return std::make_unique<Database>(path, migrations(), Access::Write, wait);
}

void stampHistory(Database& database) {
    // In a commit of its own, which writes one page and so is never half done.
    database.transact([&] {
        database.run("PRAGMA application_id = " +
                     QString::number(QRandomGenerator::global()->bounded(1, INT_MAX)));
    });
}

ScratchHistory::ScratchHistory() {
    if (!folder_.isValid()) {
        throw InputError(QDir::toNativeSeparators(QDir::tempPath()) + ": " + folder_.errorString());
    }
}

void ScratchHistory::copyFrom(const QString& source) const {
    copyFile(source, path());
    for (const char* log : {"-wal", "-journal"}) {
        if (QFileInfo(source + log).size() > 0) {
            copyFile(source + log, path() + log);
        }
    }
}

void copyFile(const QString& from, const QString& to) {
    const auto require = [](bool done, const QString& path, const QFileDevice& file) {
        if (!done) {
            throw InputError(QDir::toNativeSeparators(path) + ": " + file.errorString());
        }
    };
    QFile source(from);
    QSaveFile target(to);
    // By its descriptor: on Windows, Qt takes the end of a piped `stdin` for an error.
    require(from == "-" ? source.open(0, QFile::ReadOnly) : source.open(QFile::ReadOnly), from,
            source);
    require(target.open(QFile::WriteOnly), to, target);
    for (QByteArray piece; !(piece = source.read(1 << 20)).isEmpty();) {
        require(target.write(piece) == piece.size(), to, target);
    }
    require(source.error() == QFile::NoError, from, source);
    require(target.flush() && target.commit(), to, target);
}

} // namespace surefoot::records
