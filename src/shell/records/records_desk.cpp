#include "shell/records/records_desk.h"

#include "records/games.h"
#include "records/reports.h"
#include "records/set_aside.h"
#include "shell/names.h"
#include "shell/prompts.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace surefoot {

using records::StoredGame;
using records::Trouble;

RecordsDesk::RecordsDesk(QWidget& window, records::Archive& archive, GameShelf& shelf)
    : window_(window), archive_(archive), shelf_(shelf), backups_(window, archive) {
    connect(&shelf, &GameShelf::resumeFailed, this, &RecordsDesk::giveUpOn);
    connect(&archive, &records::Archive::troubled, this, &RecordsDesk::tell);
}

void RecordsDesk::showRecords(RecordsDialog::Tab tab) {
    auto* dialog =
        new RecordsDialog(archive_, shelf_.page().ledger(), tab, QDate::currentDate(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(dialog->windowTitle() + " · " + Names::of(shelf_.kind()));
    connect(dialog, &RecordsDialog::dayChosen, this, [this, dialog](QDate day) {
        askIf(shelf_.mines().model().deal().day != day, *dialog, [this, dialog, day] {
            dialog->accept();
            shelf_.playDaily(day);
        });
    });
    connect(dialog, &RecordsDialog::gameChosen, this, [this, dialog](qint64 id, Use wanted) {
        askIf(wanted == Use::Retry, *dialog,
              [this, dialog, id, wanted] { load(*dialog, id, wanted); });
    });
    dialog->open();
}

void RecordsDesk::askIf(bool deals, QDialog& dialog, const std::function<void()>& go) {
    if (deals && shelf_.page().isInProgress()) {
        confirm(dialog, dialog.windowTitle(), tr("This ends the game in play."), tr("Play"), go);
    } else {
        go();
    }
}

void RecordsDesk::load(RecordsDialog& dialog, qint64 id, Use wanted) {
    archive_.run([id](records::Vault& vault) { return vault.load(id); }, &dialog,
                 [this, &dialog, wanted](const std::optional<StoredGame>& game) {
                     try {
                         if (!game) {
                             throw InputError(tr("The game is no longer in the history."));
                         }
                         use(dialog, *game, wanted);
                     } catch (const InputError& error) {
                         warn(dialog, dialog.windowTitle(), error.message());
                     }
                 });
}

void RecordsDesk::use(RecordsDialog& dialog, const StoredGame& game, Use use) {
    if (game.isOurs) {
        shelf_.page().comeBack();
    } else if (!game.ticket) {
        throw InputError(tr("Another window is playing this game."));
    } else {
        const bool unfinished = game.entry.outcome == records::Outcome::Playing;
        shelf_.page().use(
            game, unfinished ? Use::Continue : (use == Use::Continue ? Use::Watch : use), dialog);
    }
    if (use != Use::Export) {
        dialog.accept();
    }
}

// Or it would stand in the way at every start. Its recording stays as it is.
void RecordsDesk::giveUpOn(records::Entry entry, const QString& cause) {
    tell({Trouble::Kind::CannotResume, cause});
    entry.outcome = records::Outcome::Abandoned;
    archive_.ask([entry](records::Database& database) { return writeEntry(database, entry); }, this,
                 [](qint64) {});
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
                  .title = records::Reports::titleOf(trouble),
                  .detail = records::Reports::detailOf(trouble),
                  .offers = {{tr("OK"), putAway}},
                  .dismiss = putAway};
    if (trouble.kind == Trouble::Kind::SetAside) {
        notice.offers.append({tr("Show the folder"), [path = trouble.detail] {
                                  QDesktopServices::openUrl(
                                      QUrl::fromLocalFile(QFileInfo(path).path()));
                              }});
    }
    return notice;
}

void RecordsDesk::lookForRescues() {
    // Asked again in the store's turn, since it may be rescuing one of them just now.
    if (!records::filesToRescue(archive_.path()).isEmpty()) {
        archive_.run(
            [path = archive_.path()](records::Vault&) { return records::filesToRescue(path); },
            this,
            [this](const QStringList& files) {
                toRescue_ = files;
                emit noticeChanged();
            });
    }
}

Notice RecordsDesk::rescueOffer() {
    const auto putAway = [this] {
        toRescue_.clear();
        emit noticeChanged();
    };
    const auto rescue = [this, putAway] {
        backups_.importFiles(toRescue_);
        putAway();
    };
    const auto decline = [this, putAway] {
        std::ranges::for_each(toRescue_, records::noteDealtWith);
        putAway();
    };
    return {.tone = Notice::Tone::Bad,
            .glyph = "warning",
            .title = tr("An earlier history was set aside"),
            .detail = tr("The games that can still be read in it can be added to this one."),
            .offers = {{tr("Rescue them"), rescue}, {tr("Leave it"), decline}},
            .dismiss = putAway};
}

std::optional<Notice> RecordsDesk::notice() {
    if (!troubles_.isEmpty()) {
        return noticeOf(troubles_.first());
    }
    return toRescue_.isEmpty() ? std::nullopt : std::optional(rescueOffer());
}

} // namespace surefoot
