#include "cli/commands.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "mines/records/replay_import.h"
#include "mines/records/stored_figures.h"
#include "records/backup.h"
#include "records/games.h"
#include "records/importer.h"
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
    object["ranked"] = !object.take("merit").isNull() && entry.isFair();
    object.remove("measured");
    if (entry.category.game == "mines") {
        object.remove("score");
        const std::optional<QString> player = entry.category.player();
        object["player"] = player ? QJsonValue(*player) : QJsonValue();
        object["luck"] = toJson(mines::figuresOf(entry).luck);
        return object;
    }
    const QStringList& columns = records::entryColumns();
    for (const QString& own : columns.mid(columns.indexOf("width")) + QStringList("day")) {
        object.remove(own);
    }
    return object;
}

QString entryLine(const records::Entry& entry) {
    const records::Category& category = entry.category;
    const QString player = mines::plainName(category.player().value_or(QString()));
    return QString("%1  %2  %3 %4 %5 %6%7\n")
        .arg(entry.id, 6)
        .arg(entry.startedAt == 0
                 ? QString("-").leftJustified(16)
                 : QDateTime::fromMSecsSinceEpoch(entry.startedAt).toString("yyyy-MM-dd HH:mm"),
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
                                  (player.isEmpty() ? QString() : ": " + player) + ')');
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
    options.addOperands("PATH",
                        History::tr("A history, a replay, a set of replays, or a folder of them."));
}

void runImport(const Options& options) {
    records::HistoryStore store(records::historyPath(), [](const records::Trouble& trouble) {
        printWarning("surefoot-cli: " + records::Reports::titleOf(trouble) + ". " +
                     records::Reports::detailOf(trouble));
    });
    records::Importer importer(options.operands(), mines::replayFormats(), threadsOption(options));
    if (importer.step(store)) {
        Progress progress(importer.total(), !options.has("json"));
        while (importer.step(store)) {
            progress.report(importer.done());
        }
    }
    const records::Imported& done = importer.imported();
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
    return {"import", History::tr("Add backups and replays to the history."), declareImport,
            runImport};
}

} // namespace surefoot::cli
