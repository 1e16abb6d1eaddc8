#include "records/set_aside.h"

#include "records/database.h"

#include <QDir>

namespace surefoot::records {
namespace {

/// It holds a file's name on each line.
QString dealtWithList(const QString& neighbour) {
    return QFileInfo(neighbour).dir().filePath("rescued.txt");
}

} // namespace

QString asidePath(const QString& history, const QString& reason, const QDateTime& time,
                  const QString& mark) {
    const QFileInfo file(history);
    QStringList parts{file.baseName(), reason, time.toString("yyyyMMdd-HHmmss-zzz"), mark};
    parts.removeAll(QString());
    return file.dir().filePath(parts.join('-') + '.' + file.suffix());
}

QString setAside(const QString& history) {
    QString aside = asidePath(history, "damaged", QDateTime::currentDateTime());
    if (QFile damaged(history); !damaged.rename(aside)) {
        throw StoreError(StoreError::Kind::Unavailable,
                         QDir::toNativeSeparators(history) + ": " + damaged.errorString());
    }
    for (const char* companion : {"-wal", "-shm", "-journal"}) {
        QFile::rename(history + companion, aside + companion);
    }
    return aside;
}

QStringList filesToRescue(const QString& history) {
    const QFileInfo file(history);
    QFile list(dealtWithList(history));
    const QByteArrayList dealtWith =
        list.open(QFile::ReadOnly) ? list.readAll().split('\n') : QByteArrayList();
    QStringList paths;
    for (const QString& name :
         file.dir().entryList({file.baseName() + "-damaged-*." + file.suffix()}, QDir::Files)) {
        if (!dealtWith.contains(name.toUtf8())) {
            paths << file.dir().filePath(name);
        }
    }
    return paths;
}

// If it cannot be noted, the offer only comes again.
void noteDealtWith(const QString& damagedFile) {
    if (QFile list(dealtWithList(damagedFile)); list.open(QFile::Append)) {
        list.write(QFileInfo(damagedFile).fileName().toUtf8() + '\n');
    }
}

} // namespace surefoot::records
