#pragma once

#include "mines/formats/board_file.h"
#include "runtime/worker.h"

#include <QMessageBox>

namespace surefoot {

/// Reads boards from files and the clipboard, off the window's thread. A bad one gets a message
/// and no signal, so the game in play is untouched.
class BoardOpener : public QObject {
    Q_OBJECT

public:
    explicit BoardOpener(QWidget& window) : window_(window) {}

    void chooseFile();
    void openFile(const QString& path);
    /// A slip of the hand can paste, so it asks first if that would end a game.
    void paste(bool endsGame);
    void cancel() { worker_.cancel(); }

signals:
    void opened(const surefoot::mines::BoardFile& board);

private:
    void read(std::function<mines::BoardFile(const std::stop_token&)> reader, bool askFirst);
    QMessageBox* showBox(const QString& title, const QString& text,
                         QMessageBox::StandardButtons buttons);

    QWidget& window_;
    Worker worker_;
};

} // namespace surefoot
