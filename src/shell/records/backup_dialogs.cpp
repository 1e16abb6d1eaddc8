#include "shell/records/backup_dialogs.h"

#include "records/backup.h"
#include "records/reports.h"
#include "records/schema.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QTimer>

namespace surefoot {

BackupDialogs::BackupDialogs(QWidget& window, records::AsyncHistory& history)
    : window_(window), history_(history) {}

void BackupDialogs::chooseBackup() {
    chooseFileToWrite(window_, tr("Back up the history"),
                      "surefoot-" + QDate::currentDate().toString(Qt::ISODate),
                      {tr("Histories (%1)").arg("*.sqlite")},
                      [this](const QString& path) { backUp(path); });
}

void BackupDialogs::chooseImport() {
    auto* dialog = new QFileDialog(&window_, tr("Import games"));
    dialog->setNameFilters({tr("Histories (%1)").arg("*.sqlite"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &BackupDialogs::importFiles);
    openDialog(dialog);
}

void BackupDialogs::backUp(const QString& path) {
    using Answer = std::pair<bool, QString>;
    const QString title = tr("Back up the history");
    QDialog* const wait = showWait(title);
    history_.run(
        [from = history_.path(), path](records::HistoryStore& store) {
            try {
                store.use(records::checkSoundness); // A damaged history is rescued first.
                return Answer(true, records::Reports::ofBackup(records::backUp(from, path)));
            } catch (const InputError& error) {
                return Answer(false, error.message());
            }
        },
        wait,
        [this, title, wait](const Answer& answer) {
            delete wait;
            (answer.first ? inform : warn)(window_, title, answer.second);
        });
}

void BackupDialogs::importFiles(const QStringList& paths) {
    const QString title = tr("Import games");
    QDialog* const wait = showWait(title);
    history_.run([paths](records::HistoryStore& store) { return importPaths(store, paths); }, wait,
                 [this, title, wait](const records::Imported& done) {
                     constexpr int kMostFailuresShown = 8;
                     delete wait;
                     emit history_.imported();
                     QStringList lines = done.failures.mid(0, kMostFailuresShown);
                     if (done.failures.size() > kMostFailuresShown) {
                         lines << "…";
                     }
                     lines.prepend(records::Reports::ofImport(done));
                     (done.failures.isEmpty() ? inform : warn)(window_, title, lines.join("\n\n"));
                 });
}

QDialog* BackupDialogs::showWait(const QString& title) {
    auto* dialog = new QProgressDialog(title, {}, 0, 0, &window_);
    dialog->setWindowTitle(title);
    QTimer::singleShot(400, dialog, [dialog] { dialog->QDialog::open(); });
    return dialog;
}

} // namespace surefoot
