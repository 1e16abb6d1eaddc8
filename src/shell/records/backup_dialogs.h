#pragma once

#include "records/async_history.h"

class QDialog;

namespace surefoot {

/// Backing up and importing in the window: the choice of files, the wait and the report.
class BackupDialogs : public QObject {
    Q_OBJECT

public:
    BackupDialogs(QWidget& window, records::AsyncHistory& history);

    void chooseBackup();
    void chooseImport();
    void backUp(const QString& path);
    void importFiles(const QStringList& paths);

private:
    /// It shows only if the work takes a while. The caller deletes it.
    QDialog* showWait(const QString& title);

    QWidget& window_;
    records::AsyncHistory& history_;
};

} // namespace surefoot
