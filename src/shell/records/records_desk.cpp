#include "shell/records/records_desk.h"

#include "records/games.h"
#include "shell/board_saver.h"
#include "shell/mines_ledger.h"
#include "shell/prompts.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace surefoot {

using records::StoredGame;
using records::Trouble;
using Use = RecordsDialog::Use;

RecordsDesk::RecordsDesk(QWidget& window, records::Archive& archive, MinesPage& page)
    : window_(window), archive_(archive), page_(page) {
    connect(&archive, &records::Archive::troubled, this, &RecordsDesk::tell);
}

void RecordsDesk::showRecords(RecordsDialog::Tab tab) {
    auto* dialog = new RecordsDialog(archive_, minesLedger(page_.model()), tab,
                                     QDate::currentDate(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RecordsDialog::dayChosen, this, [this, dialog](QDate day) {
        dialog->accept();
        page_.playDaily(day);
    });
    connect(dialog, &RecordsDialog::gameChosen, this, [this, dialog](qint64 id, Use wanted) {
        archive_.run([id](records::Vault& vault) { return vault.load(id); }, dialog,
                     [this, dialog, wanted](const std::optional<StoredGame>& game) {
                         try {
                             if (!game) {
                                 throw InputError(tr("The game is no longer in the history."));
                             }
                             use(*dialog, *game, wanted);
                         } catch (const InputError& error) {
                             warn(*dialog, dialog->windowTitle(), error.message());
                         }
                     });
    });
    dialog->open();
}

void RecordsDesk::use(RecordsDialog& dialog, const StoredGame& game, Use use) {
    if (game.isOurs) {
        page_.comeBack();
    } else if (!game.ticket) {
        throw InputError(tr("Another window is playing this game."));
    } else if (game.entry.outcome == records::Outcome::Playing) {
        page_.resume(game);
    } else if (use == Use::Export) {
        exportBoard(dialog, mines::decode(game.entry, game.recording).replay);
        return;
    } else if (use == Use::Retry) {
        page_.retry(mines::decode(game.entry, game.recording));
    } else {
        page_.watch(mines::decode(game.entry, game.recording), game.ticket, use == Use::Review);
    }
    dialog.accept();
}

bool RecordsDesk::resume(const StoredGame& game) {
    try {
        page_.resume(game);
        return true;
    } catch (const InputError& error) {
        tell({Trouble::Kind::CannotResume, error.message()});
        // Or it would stand in the way at every start. Its recording stays as it is.
        archive_.ask(
            [entry = game.entry](records::Database& database) {
                records::Entry given = entry;
                given.outcome = records::Outcome::Abandoned;
                return writeEntry(database, given);
            },
            this, [](qint64) {});
        return false;
    }
}

void RecordsDesk::tell(const Trouble& trouble) {
    troubles_ << trouble;
    const Notice told = noticeOf(trouble);
    qWarning().noquote() << "surefoot:" << told.title + '.' << told.detail;
    emit noticeChanged();
}

Notice RecordsDesk::noticeOf(const Trouble& trouble) {
    const auto putAway = [this] {
        troubles_.removeFirst();
        emit noticeChanged();
    };
    Notice notice{.tone = Notice::Tone::Bad,
                  .glyph = "warning",
                  .title = trouble.kind == Trouble::Kind::CannotSave
                               ? tr("Games cannot be saved")
                               : tr("The last game cannot be resumed"),
                  .detail = trouble.detail,
                  .offers = {{tr("OK"), putAway}},
                  .dismiss = putAway};
    if (trouble.kind == Trouble::Kind::SetAside) {
        notice.title = tr("The history was damaged");
        notice.detail = tr("A new one is begun, and the old one is kept as %1").arg(trouble.detail);
        notice.offers.append({tr("Show the folder"), [path = trouble.detail] {
                                  QDesktopServices::openUrl(
                                      QUrl::fromLocalFile(QFileInfo(path).path()));
                              }});
    }
    return notice;
}

std::optional<Notice> RecordsDesk::notice() {
    return troubles_.isEmpty() ? std::nullopt : std::optional(noticeOf(troubles_.first()));
}

} // namespace surefoot
