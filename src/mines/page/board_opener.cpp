#include "mines/page/board_opener.h"

#include "mines/formats/any_file.h"
#include "mines/page/reading_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImage>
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
                                .arg("*.txt *.csv *.mine *.board *.mbf *.abf *.evf *.avf *.rmv "
                                     "*.mvf *.rawvf *.sfrace *.png *.jpg *.jpeg"),
                            tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { openFile(path); });
    openDialog(dialog);
}

void BoardOpener::openFile(const QString& path, bool askFirst) {
    read(
        [path](const std::stop_token& stop, Provenance* provenance, std::optional<int> mines) {
            return readAnyFile(path, stop, provenance, mines).content;
        },
        askFirst);
}

void BoardOpener::openBytes(const QByteArray& bytes, const QString& name, bool askFirst,
                            std::optional<int> mines) {
    read(
        [=](const std::stop_token& stop, Provenance* provenance, std::optional<int> given) {
            return readAnyBytes(bytes, name, stop, provenance, given).content;
        },
        askFirst, mines);
}

void BoardOpener::paste() {
    take(QGuiApplication::clipboard()->mimeData(), tr("The clipboard"));
}

bool BoardOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (takesDrops_ && event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent&>(*event).file(), true);
        return true;
    }
    if (!takesDrops_ || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    // Files count as text. Several, or a folder, are for an import.
    const QList<QUrl> urls = drop.mimeData()->urls();
    if ((!drop.mimeData()->hasText() && !drop.mimeData()->hasImage()) || urls.size() > 1 ||
        QFileInfo(urls.value(0).toLocalFile()).isDir()) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction); // Never a move, after which the file would be deleted.
    drop.accept();
    if (event->type() == QEvent::Drop) {
        take(drop.mimeData(),
             drop.mimeData()->hasImage() ? tr("The dropped picture") : tr("The dropped text"));
    }
    return true;
}

void BoardOpener::take(const QMimeData* data, const QString& name) {
    if (const QUrl url = data == nullptr ? QUrl() : data->urls().value(0); url.isLocalFile()) {
        openFile(url.toLocalFile(), true);
        return;
    }
    // A spreadsheet copies its cells as a picture too, and a browser gives a picture's address.
    if (data != nullptr && data->hasImage() && !data->text().trimmed().contains('\n')) {
        read(
            [image = qvariant_cast<QImage>(data->imageData()),
             name](const std::stop_token& stop, Provenance* provenance, std::optional<int> mines) {
                QBuffer png;
                image.save(&png, "PNG", 85);
                return readAnyBytes(png.data(), name, stop, provenance, mines).content;
            },
            true);
        return;
    }
    openBytes(data == nullptr ? QByteArray() : data->text().toUtf8(), name, true);
}

void BoardOpener::read(const Reader& reader, bool askFirst, std::optional<int> mines) {
    using Answer = std::variant<QString, OpenedBoard, MinesNeeded, ReadingInDoubt>;
    worker_.run(
        [reader, mines](const std::stop_token& stop) -> Answer {
            try {
                Provenance provenance;
                BoardFile board = reader(stop, &provenance, mines);
                return OpenedBoard{std::move(board), provenance};
            } catch (const MinesNeeded& question) {
                return question;
            } catch (const ReadingInDoubt& question) {
                return question;
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this, reader, askFirst](const Answer& answer) {
            const auto chosen = [this, askFirst](const BoardFile& board) {
                offer(board, {}, askFirst);
            };
            if (const auto* const failure = std::get_if<QString>(&answer)) {
                warn(window_, tr("Cannot open the board"), *failure);
            } else if (const auto* const needed = std::get_if<MinesNeeded>(&answer)) {
                ReadingDialog::askMines(
                    window_, needed->position(),
                    [this, reader, askFirst](int given) { read(reader, askFirst, given); });
            } else if (const auto* const doubt = std::get_if<ReadingInDoubt>(&answer)) {
                ReadingDialog::askWhich(window_, doubt->readings(), chosen);
            } else if (const auto& [board, provenance] = std::get<OpenedBoard>(answer);
                       provenance.layoutBehind) {
                ReadingDialog::askPositionOrLayout(window_, board, *provenance.layoutBehind,
                                                   chosen);
            } else {
                offer(board, provenance, askFirst);
            }
        });
}

void BoardOpener::offer(const BoardFile& board, const Provenance& provenance, bool askFirst) {
    if (askFirst && isAtStake_() && !provenance.picture &&
        (!std::holds_alternative<Replay>(board) || provenance.challengeTime)) {
        confirm(window_, tr("Open a board"), tr("Opening this board ends the game in play."),
                tr("Open"), [this, board, provenance] { emit opened(board, provenance); });
    } else {
        emit opened(board, provenance);
    }
}

} // namespace surefoot::mines
