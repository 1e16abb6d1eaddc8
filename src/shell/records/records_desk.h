#pragma once

#include "shell/mines_page.h"
#include "shell/records/records_dialog.h"
#include "shell/widgets/banner.h"

namespace surefoot {

/// The window's dealings with the store: the records dialog, the games chosen in it, and what the
/// player must be told when the store is in trouble.
class RecordsDesk : public QObject {
    Q_OBJECT

public:
    RecordsDesk(QWidget& window, records::Archive& archive, MinesPage& page);

    void showRecords(RecordsDialog::Tab tab);
    /// False if the game's record is damaged. The player is then told.
    bool resume(const records::StoredGame& game);
    /// It stays until the player puts it away.
    std::optional<Notice> notice();

signals:
    void noticeChanged();

private:
    void use(RecordsDialog& dialog, const records::StoredGame& game, RecordsDialog::Use use);
    Notice noticeOf(const records::Trouble& trouble);
    void tell(const records::Trouble& trouble);

    QWidget& window_;
    records::Archive& archive_;
    MinesPage& page_;
    QList<records::Trouble> troubles_;
};

} // namespace surefoot
