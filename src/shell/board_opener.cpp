#include "shell/board_opener.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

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
    read([path](const std::stop_token& stop) {
        mines::LineReader lines(path);
        return mines::readBoardFile(lines, stop);
    });
}

void BoardOpener::paste() {
    read([text = QGuiApplication::clipboard()->text(),
          name = tr("The clipboard")](const std::stop_token& stop) {
        std::stringbuf buffer(text.toStdString());
        mines::LineReader lines(buffer, name);
        return mines::readBoardFile(lines, stop);
    });
}

void BoardOpener::read(std::function<mines::BoardFile(const std::stop_token&)> reader) {
    using Answer = std::variant<QString, mines::BoardFile>;
    worker_.run(
        [reader = std::move(reader)](const std::stop_token& stop) -> Answer {
            try {
                return reader(stop);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this](const Answer& answer) {
            if (const auto* const board = std::get_if<mines::BoardFile>(&answer)) {
                emit opened(*board);
                return;
            }
            auto* box = new QMessageBox(QMessageBox::Warning, tr("Cannot open the board"),
                                        std::get<QString>(answer), QMessageBox::Ok, &window_);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        });
}

} // namespace surefoot
