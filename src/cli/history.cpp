#include "cli/commands.h"
#include "cli/output.h"
#include "records/backup.h"
#include "records/games.h"
#include "records/import.h"
#include "records/reports.h"
#include "records/schema.h"
#include "runtime/key_text.h"

#include <QDateTime>
#include <QFileInfo>

namespace surefoot::cli {
namespace {

class History {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::History)
};

QJsonObject entryJson(const records::Entry& entry) {
    QJsonObject object;
    const QVariantList values = valuesOf(entry);
    for (qsizetype column = 0; column < values.size(); ++column) {
        object[records::entryColumns()[column]] = QJsonValue::fromVariant(values[column]);
    }
    object["assisted"] = entry.assisted;
    object["flagged"] = entry.flagged;
    object["ranked"] = !object.take("merit").isNull();
    if (entry.category.game == "mines") {
        object.remove("score");
        return object;
    }
    for (const char* own : {"width", "height", "mines", "opened", "bbbv", "flagged", "day"}) {
        object.remove(own);
    }
    return object;
}

QString entryLine(const records::Entry& entry) {
    const records::Category& category = entry.category;
    return QString("%1  %2  %3 %4 %5 %6%7\n")
        .arg(entry.id, 6)
        .arg(QDateTime::fromMSecsSinceEpoch(entry.startedAt).toString("yyyy-MM-dd HH:mm"),
             QStringList{category.game, category.level, category.mode}.join(' ').leftJustified(30),
             keyText(records::kOutcomeKeys, entry.outcome).leftJustified(9),
             QString::number(static_cast<double>(entry.time) / 1000, 'f', 3).rightJustified(9) +
                 " s ",
             category.game == "mines" ? History::tr("opened %1 of %2")
                                            .arg(entry.opened)
                                            .arg(entry.width * entry.height - entry.mines)
                                      : History::tr("score %1").arg(entry.score),
             entry.isFair() ? QString()
                            : " (" +
                                  (entry.standing == records::Standing::FirstTry
                                       ? QString("assisted")
                                       : keyText(records::kStandingKeys, entry.standing)) +
                                  ')');
}

void runHistory(const Options& options) {
    if (QFileInfo(records::historyPath()).size() == 0) {
        return;
    }
    const bool json = options.has("json");
    // Read whole first, since no window can save while a slow pipe keeps the file open.
    const QList<records::Entry> entries =
        entriesWhere(*records::openHistory(records::historyPath()), "ORDER BY started_at, id", {});
    for (const records::Entry& entry : entries) {
        json ? print(entryJson(entry)) : print(entryLine(entry));
    }
}

void declareBackup(Options& options) {
    options.addOperand("FILE", History::tr("The file to write."), true);
}

void runBackup(const Options& options) {
    const qint64 games = records::backUp(records::historyPath(), options.operands().first());
    options.has("json") ? print(QJsonObject{{"games", games}})
                        : print(records::Reports::ofBackup(games) + '\n');
}

void declareImport(Options& options) {
    options.addOperands("PATH", History::tr("A backup, a history file, or a folder of them."));
}

void runImport(const Options& options) {
    records::HistoryStore store(records::historyPath(), [](const records::Trouble& trouble) {
        qWarning().noquote() << "surefoot-cli:" << records::Reports::titleOf(trouble) + '.'
                             << records::Reports::detailOf(trouble);
    });
    const records::Imported done = importPaths(store, options.operands());
    if (options.has("json")) {
        print(QJsonObject{
            {"imported", done.imported}, {"duplicates", done.duplicates}, {"failed", done.failed}});
    } else {
        print(records::Reports::ofImport(done) + '\n');
    }
    if (!done.failures.isEmpty()) {
        throw InputError(done.failures.join("\nsurefoot-cli: "));
    }
}

} // namespace

Command historyCommand() {
    return {"history", History::tr("List the stored games, oldest first."), [](Options&) {},
            runHistory};
}

Command backupCommand() {
    return {"backup", History::tr("Write the whole history as one file."), declareBackup,
            runBackup};
}

Command importCommand() {
    return {"import", History::tr("Add the games of backups to the history."), declareImport,
            runImport};
}

} // namespace surefoot::cli
