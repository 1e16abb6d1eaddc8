#include "records/import.h"

#include "records/attempts.h"
#include "records/games.h"
#include "records/history_store.h"
#include "records/salvage.h"
#include "records/schema.h"
#include "records/set_aside.h"

#include <QDir>
#include <QLocale>

namespace surefoot::records {

Imported& Imported::operator+=(const Imported& other) {
    imported += other.imported;
    withoutReplay += other.withoutReplay;
    duplicates += other.duplicates;
    failed += other.failed;
    failures += other.failures;
    players += other.players;
    return *this;
}

ImportSource::ImportSource(const QString& path) {
    copy_.copyFrom(path);
    try {
        if (QFileInfo(copy_.path()).size() > 0) {
            database_ = openHistory(copy_.path());
            checkSoundness(*database_);
            return;
        }
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) {
            throw InputError(error.message().replace(QDir::toNativeSeparators(copy_.path()),
                                                     QDir::toNativeSeparators(path)));
        }
    }
    // Closing the copy first moves its log into it.
    database_.reset();
    database_ = std::make_unique<Database>(rebuilt_.emplace().path(), migrations());
    lost_ = salvage(copy_.path(), *database_);
    blank_ = lost_ == 0 && gameCount(*database_) == 0 && readAttempts(*database_).isEmpty();
}

QString ImportSource::lossIn(const QString& path, qint64 lost) {
    return tr("%1 is damaged. Games that cannot be read: %2.")
        .arg(QDir::toNativeSeparators(path), QLocale().toString(lost));
}

QString ImportSource::notAHistory(const QString& path) {
    return tr("%1 is not a history, or none of its games can be read.")
        .arg(QDir::toNativeSeparators(path));
}

bool looksLikeHistory(const QString& path) {
    QFile file(path);
    return path.endsWith(".sqlite", Qt::CaseInsensitive) ||
           (file.open(QFile::ReadOnly) && file.read(15) == "SQLite format 3");
}

Imported importHistory(HistoryStore& store, const QString& path) {
    try {
        ImportSource source(path);
        Imported imported;
        try {
            if (!source.isBlank()) {
                imported = {store.add(source.database()), source.lost()};
            }
        } catch (const StoreError& error) {
            return {{},
                    gameCount(source.database()) + source.lost(),
                    {QDir::toNativeSeparators(path) + ": " + error.message()}};
        }
        if (filesToRescue(store.path()).contains(QFileInfo(path).absoluteFilePath())) {
            noteDealtWith(path);
        }
        if (source.isBlank()) {
            throw InputError(ImportSource::notAHistory(path));
        }
        if (source.lost() > 0) {
            imported.failures << ImportSource::lossIn(path, source.lost());
        }
        return imported;
    } catch (const InputError& error) {
        return {{}, 1, {error.message()}};
    }
}

} // namespace surefoot::records
