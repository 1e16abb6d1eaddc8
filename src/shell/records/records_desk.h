#pragma once

#include "shell/game_shelf.h"
#include "shell/records/backup_dialogs.h"
#include "shell/records/records_dialog.h"
#include "shell/widgets/banner.h"

namespace surefoot {

/// The window's dealings with the store: the records dialog, the games chosen in it, and what the
/// player must be told when the store is in trouble.
class RecordsDesk : public QObject {
    Q_OBJECT

public:
    RecordsDesk(QWidget& window, records::Archive& archive, GameShelf& shelf);

    void showRecords(RecordsDialog::Tab tab);
    BackupDialogs& backups() { return backups_; }
    /// Offers to rescue the damaged files that were set aside earlier.
    void lookForRescues();

    /// It stays until the player puts it away.
    std::optional<Notice> notice();

signals:
    void noticeChanged();

private:
    /// Asks first if it `deals` a game in place of one in progress.
    void askIf(bool deals, QDialog& dialog, const std::function<void()>& go);
    void load(RecordsDialog& dialog, qint64 id, Use wanted);
    void use(RecordsDialog& dialog, const records::StoredGame& game, Use use);
    void giveUpOn(records::Entry entry, const QString& cause);
    Notice noticeOf(const records::Trouble& trouble);
    Notice rescueOffer();
    void tell(const records::Trouble& trouble);

    QWidget& window_;
    records::Archive& archive_;
    GameShelf& shelf_;
    BackupDialogs backups_;
    QList<records::Trouble> troubles_;
    QStringList toRescue_;
};

} // namespace surefoot
