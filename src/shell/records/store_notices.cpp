#include "shell/records/store_notices.h"

#include "records/games.h"
#include "records/reports.h"
#include "records/set_aside.h"

#include <QDesktopServices>
#include <QUrl>

namespace surefoot {

using records::Trouble;

StoreNotices::StoreNotices(records::AsyncHistory& history, BackupDialogs& backups)
    : history_(history), backups_(backups) {
    connect(&history, &records::AsyncHistory::troubled, this, &StoreNotices::tell);
}

void StoreNotices::giveUpOn(records::Entry entry, const QString& cause) {
    tell({Trouble::Kind::CannotResume, cause});
    entry.outcome = records::Outcome::Abandoned;
    history_.run(
        [entry](records::HistoryStore& store) {
            return store.change([&](records::Database& database) { writeEntry(database, entry); });
        },
        this, [](bool) {});
}

void StoreNotices::tell(const Trouble& trouble) {
    troubles_ << trouble;
    const Notice told = noticeOf(trouble);
    qWarning().noquote() << "surefoot:" << told.words.title + '.' << told.words.detail;
    emit changed();
}

Notice StoreNotices::noticeOf(const Trouble& trouble) {
    const auto putAway = [this] {
        troubles_.removeFirst();
        emit changed();
    };
    Notice notice{.words = {.tone = Notice::Tone::Bad,
                            .glyph = "warning",
                            .title = records::Reports::titleOf(trouble),
                            .detail = records::Reports::detailOf(trouble)},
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

void StoreNotices::lookForRescues() {
    // Asked again in the store's turn, since it may be rescuing one of them just now.
    if (!records::filesToRescue(history_.path()).isEmpty()) {
        history_.run([path = history_.path()](
                         records::HistoryStore&) { return records::filesToRescue(path); },
                     this,
                     [this](const QStringList& files) {
                         toRescue_ = files;
                         emit changed();
                     });
    }
}

Notice StoreNotices::rescueOffer() {
    const auto putAway = [this] {
        toRescue_.clear();
        emit changed();
    };
    const auto rescue = [this, putAway] {
        backups_.importFiles(toRescue_);
        putAway();
    };
    const auto decline = [this, putAway] {
        std::ranges::for_each(toRescue_, records::noteDealtWith);
        putAway();
    };
    return {
        .words = {.tone = Notice::Tone::Bad,
                  .glyph = "warning",
                  .title = tr("An earlier history was set aside"),
                  .detail = tr("The games that can still be read in it can be added to this one.")},
        .offers = {{tr("Rescue them"), rescue}, {tr("Leave it"), decline}},
        .dismiss = putAway};
}

std::optional<Notice> StoreNotices::notice() {
    if (!troubles_.isEmpty()) {
        return noticeOf(troubles_.first());
    }
    return toRescue_.isEmpty() ? std::nullopt : std::optional(rescueOffer());
}

} // namespace surefoot
