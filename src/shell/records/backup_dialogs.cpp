#include "shell/records/backup_dialogs.h"

#include "records/backup.h"
#include "records/reports.h"
#include "records/schema.h"
#include "shell/prompts.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QTimer>

namespace surefoot {

BackupDialogs::BackupDialogs(QWidget& window, records::Archive& archive)
    : window_(window), archive_(archive) {}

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
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::filesSelected, this, &BackupDialogs::importFiles);
    dialog->open();
}

void BackupDialogs::backUp(const QString& path) {
    using Answer = std::pair<bool, QString>;
    const QString title = tr("Back up the history");
    QDialog* const wait = showWait(title);
    archive_.run(
        [history = archive_.path(), path](records::Vault& vault) {
            try {
                vault.use(records::checkSoundness); // A damaged history is rescued first.
                return Answer(true, records::Reports::ofBackup(records::backUp(history, path)));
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
    archive_.run([paths](records::Vault& vault) { return importPaths(vault, paths); }, wait,
                 [this, title, wait](const records::Imported& done) {
                     constexpr int kMostFailuresShown = 8;
                     delete wait;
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
