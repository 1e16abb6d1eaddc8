#include "shell/board_opener.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include <sstream>

namespace surefoot {

void BoardOpener::chooseFile() {
    auto* dialog = new QFileDialog(&window_, tr("Open a board"));
    dialog->setNameFilters({tr("Layouts and positions (*.txt)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &BoardOpener::openFile);
    dialog->open();
}

void BoardOpener::openFile(const QString& path) {
    const auto reader = [path](const std::stop_token& stop) {
        mines::LineReader lines(path);
        return mines::readBoardFile(lines, stop);
    };
    read(reader, false);
}

void BoardOpener::paste(bool endsGame) {
    const auto reader = [text = QGuiApplication::clipboard()->text(),
                         name = tr("The clipboard")](const std::stop_token& stop) {
        std::stringbuf buffer(text.toStdString());
        mines::LineReader lines(buffer, name);
        return mines::readBoardFile(lines, stop);
    };
    read(reader, endsGame);
}

void BoardOpener::read(std::function<mines::BoardFile(const std::stop_token&)> reader,
                       bool askFirst) {
    using Answer = std::variant<QString, mines::BoardFile>;
    worker_.run(
        [reader = std::move(reader)](const std::stop_token& stop) -> Answer {
            try {
                return reader(stop);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this, askFirst](const Answer& answer) {
            const auto* const board = std::get_if<mines::BoardFile>(&answer);
            if (board == nullptr) {
                showBox(tr("Cannot open the board"), std::get<QString>(answer), QMessageBox::Ok);
            } else if (askFirst) {
                QMessageBox* const box = showBox(
                    tr("Open a board"), tr("Opening the pasted board ends the game in play."),
                    QMessageBox::Open | QMessageBox::Cancel);
                connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, this,
                        [this, pasted = *board] { emit opened(pasted); });
            } else {
                emit opened(*board);
            }
        });
}

QMessageBox* BoardOpener::showBox(const QString& title, const QString& text,
                                  QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, buttons, &window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

} // namespace surefoot
