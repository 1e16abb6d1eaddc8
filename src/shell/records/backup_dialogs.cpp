#include "shell/records/backup_dialogs.h"

#include "records/backup.h"
#include "records/reports.h"
#include "records/schema.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace surefoot {

BackupDialogs::BackupDialogs(QWidget& window, records::AsyncHistory& history,
                             records::ReplayFormats formats)
    : window_(window), history_(history), formats_(std::move(formats)) {}

void BackupDialogs::chooseBackup() {
    chooseFileToWrite(window_, tr("Back up the history"),
                      "surefoot-" + QDate::currentDate().toString(Qt::ISODate),
                      {tr("Histories (%1)").arg("*.sqlite")},
                      [this](const QString& path) { backUp(path); });
}

void BackupDialogs::chooseImport() {
    auto* dialog = new QFileDialog(&window_, tr("Import games"));
    dialog->setNameFilters(
        {tr("Histories and replays (%1)")
             .arg("*." + (QStringList("sqlite") + formats_.suffixes).join(" *.")),
         tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &BackupDialogs::importFiles);
    openDialog(dialog);
}

void BackupDialogs::chooseFolder() {
    auto* dialog = new QFileDialog(&window_, tr("Import games"));
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::filesSelected, this, &BackupDialogs::importFiles);
    openDialog(dialog);
}

void BackupDialogs::takeDrops(std::function<bool()> takesAll) {
    takesAllDrops_ = std::move(takesAll);
    window_.setAcceptDrops(true);
    window_.installEventFilter(this);
}

bool BackupDialogs::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    const QFileInfo first(paths.value(0));
    if (paths.isEmpty() ||
        !(paths.size() > 1 || first.isDir() || takesAllDrops_() ||
          (formats_.setSuffixes + QStringList("sqlite")).contains(first.suffix().toLower()))) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction); // Never a move, after which the files would be deleted.
    drop.accept();
    if (event->type() == QEvent::Drop) {
        importFiles(paths);
    }
    return true;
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
    goOn(std::make_shared<records::Importer>(paths, formats_, QThread::idealThreadCount()),
         showWait(tr("Import games"), tr("Cancel")));
}

// The importer is read here only between its steps.
void BackupDialogs::goOn(const std::shared_ptr<records::Importer>& importer,
                         QProgressDialog* wait) {
    history_.run([importer](records::HistoryStore& store) { return importer->step(store); }, wait,
                 [this, importer, wait](bool more) {
                     if (!more || wait->wasCanceled()) {
                         delete wait;
                         report(importer->imported(), more);
                         return;
                     }
                     wait->setLabelText(records::Reports::ofImport(importer->imported()));
                     // Not through the dialog, which would run an event loop of its own.
                     auto* const bar = wait->findChild<QProgressBar*>();
                     bar->setMaximum(importer->total() > 1 ? static_cast<int>(importer->total())
                                                           : 0);
                     bar->setValue(static_cast<int>(importer->done()));
                     goOn(importer, wait);
                 });
}

void BackupDialogs::report(const records::Imported& done, bool wasCancelled) {
    constexpr int kMostFailuresShown = 8;
    emit history_.imported();
    QStringList lines = done.failures.mid(0, kMostFailuresShown);
    if (done.failures.size() > kMostFailuresShown) {
        lines << "…";
    }
    lines.prepend(records::Reports::ofImport(done));
    if (wasCancelled) {
        lines.prepend(tr("The import was stopped. Import the same files again to add the rest."));
    }
    auto* const prompt =
        new Prompt(window_, done.failures.isEmpty() ? Prompt::Kind::News : Prompt::Kind::Warning,
                   tr("Import games"), lines.join("\n\n"));
    if (!done.players.isEmpty()) {
        connect(prompt, &QDialog::finished, this,
                [this, names = done.players.values()] { emit history_.playersImported(names); });
    }
    openDialog(prompt);
}

QProgressDialog* BackupDialogs::showWait(const QString& title, const QString& cancel) {
    auto* dialog = new QProgressDialog(title, cancel, 0, 0, &window_);
    dialog->setWindowTitle(title);
    dialog->setFont(dialogFont(window_));
    QTimer::singleShot(400, dialog, [dialog] { dialog->QDialog::open(); });
    return dialog;
}

} // namespace surefoot
