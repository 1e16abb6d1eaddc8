#include "mines/page/board_opener.h"

#include "mines/formats/any_file.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace surefoot::mines {

BoardOpener::BoardOpener(QWidget& window, std::function<bool()> isAtStake)
    : window_(window), isAtStake_(std::move(isAtStake)) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void BoardOpener::chooseFile() {
    auto* dialog = new QFileDialog(&window_, tr("Open a board or replay"));
    dialog->setNameFilters({tr("Boards and replays (%1)")
                                .arg("*.txt *.mbf *.abf *.evf *.avf *.rmv *.mvf *.rawvf *.sfrace"),
                            tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { openFile(path); });
    openDialog(dialog);
}

void BoardOpener::openFile(const QString& path, bool askFirst) {
    read([path](const std::stop_token& stop,
                Provenance* provenance) { return readAnyFile(path, stop, provenance).content; },
         askFirst);
}

void BoardOpener::paste() {
    take(QGuiApplication::clipboard()->mimeData(), tr("The clipboard"));
}

bool BoardOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    if (!drop.mimeData()->hasText()) { // Files count as text.
        return false;
    }
    drop.setDropAction(Qt::CopyAction); // Never a move, after which the file would be deleted.
    drop.accept();
    if (event->type() == QEvent::Drop) {
        take(drop.mimeData(), tr("The dropped text"));
    }
    return true;
}

void BoardOpener::take(const QMimeData* data, const QString& name) {
    if (const QUrl url = data == nullptr ? QUrl() : data->urls().value(0); url.isLocalFile()) {
        openFile(url.toLocalFile(), true);
        return;
    }
    const QByteArray text = data == nullptr ? QByteArray() : data->text().toUtf8();
    read([=](const std::stop_token& stop,
             Provenance* provenance) { return readAnyBytes(text, name, stop, provenance).content; },
         true);
}

void BoardOpener::read(Reader reader, bool askFirst) {
    using Answer = std::variant<QString, BoardFile>;
    const auto provenance = std::make_shared<Provenance>();
    worker_.run(
        [reader = std::move(reader), provenance](const std::stop_token& stop) -> Answer {
            try {
                return reader(stop, provenance.get());
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this, askFirst, provenance](const Answer& answer) {
            const auto* const board = std::get_if<BoardFile>(&answer);
            if (board == nullptr) {
                warn(window_, tr("Cannot open the board"), std::get<QString>(answer));
            } else if (askFirst && isAtStake_() &&
                       (!std::holds_alternative<Replay>(*board) || provenance->challengeTime)) {
                confirm(window_, tr("Open a board"),
                        tr("Opening this board ends the game in play."), tr("Open"),
                        [this, given = *board, provenance] { emit opened(given, *provenance); });
            } else {
                emit opened(*board, *provenance);
            }
        });
}

} // namespace surefoot::mines
