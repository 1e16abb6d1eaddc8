#pragma once

#include "shell/records/backup_dialogs.h"
#include "widgets/notice.h"

namespace surefoot {

/// What the player must be told when the store is in trouble.
class StoreNotices : public QObject {
    Q_OBJECT

public:
    StoreNotices(records::AsyncHistory& history, BackupDialogs& backups);

    /// Offers to rescue the damaged files that were set aside earlier.
    void lookForRescues();
    /// Marks a game that cannot be resumed as abandoned, or it would stand in the way at every
    /// start. Its recording stays as it is.
    void giveUpOn(records::Entry entry, const QString& cause);
    /// It stays until the player puts it away.
    std::optional<Notice> notice();

signals:
    void changed();

private:
    void tell(const records::Trouble& trouble);
    Notice noticeOf(const records::Trouble& trouble);
    Notice rescueOffer();

    records::AsyncHistory& history_;
    BackupDialogs& backups_;
    QList<records::Trouble> troubles_;
    QStringList toRescue_;
};

} // namespace surefoot
