#pragma once

#include "records/async_history.h"
#include "records/importer.h"

class QProgressDialog;

namespace surefoot {

/// Backing up and importing in the window: the choice of files, the wait and the report.
class BackupDialogs : public QObject {
    Q_OBJECT

public:
    BackupDialogs(QWidget& window, records::AsyncHistory& history, records::ReplayFormats formats);

    void chooseBackup();
    void chooseImport();
    void chooseFolder();
    /// Takes the drops that cannot be one board to open, and any while it `takesAll`. It must be
    /// called after a game has begun to take the others.
    void takeDrops(std::function<bool()> takesAll);
    void backUp(const QString& path);
    void importFiles(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// It shows only if the work takes a while. The caller deletes it.
    QProgressDialog* showWait(const QString& title, const QString& cancel = {});
    void goOn(const std::shared_ptr<records::Importer>& importer, QProgressDialog* wait);
    void report(const records::Imported& done, bool wasCancelled);

    QWidget& window_;
    records::AsyncHistory& history_;
    records::ReplayFormats formats_;
    std::function<bool()> takesAllDrops_;
};

} // namespace surefoot
