#include "records/backup.h"

#include "records/games.h"
#include "records/history_file.h"
#include "records/schema.h"

#include <QDir>

namespace surefoot::records {
namespace {

class BackupText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::BackupText)
};

} // namespace

qint64 backUp(const QString& historyPath, const QString& target) {
    if (QFileInfo::exists(target) && QFileInfo(target) == QFileInfo(historyPath)) {
        throw InputError(BackupText::tr("%1 is the history itself. Choose another file.")
                             .arg(QDir::toNativeSeparators(target)));
    }
    const ScratchHistory copy;
    if (QFileInfo(historyPath).size() > 0) {
        openHistory(historyPath)->run("VACUUM INTO ?", {copy.path()});
    }
    qint64 games = 0;
    {
        Database database(copy.path(), migrations());
        checkSoundness(database);
        stampHistory(database);
        games = gameCount(database);
    }
    copyFile(copy.path(), target);
    return games;
}

} // namespace surefoot::records
