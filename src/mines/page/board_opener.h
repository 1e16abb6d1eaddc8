#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/provenance.h"
#include "runtime/worker.h"

class QMimeData;
class QWidget;

namespace surefoot::mines {

struct OpenedBoard {
    BoardFile board;
    Provenance provenance;
};

/// A file that was named at the start, and about which the player must be asked.
struct UnsureFile {
    QByteArray bytes;
    QString name;
    std::optional<int> mines;
};

/// Reads boards and replays from files, the clipboard and drops on the window, off the window's
/// thread. A bad one gets a message and no signal, so the game in play is untouched.
class BoardOpener : public QObject {
    Q_OBJECT

public:
    /// A slip of the hand can paste or drop, so those ask first if a game `isAtStake`.
    BoardOpener(QWidget& window, std::function<bool()> isAtStake);

    void chooseFile();
    void openFile(const QString& path, bool askFirst = false);
    void paste();
    void openBytes(const QByteArray& bytes, const QString& name, bool askFirst,
                   std::optional<int> mines = {});
    void cancel() { worker_.cancel(); }
    void setTakingDrops(bool taking) { takesDrops_ = taking; }

signals:
    void opened(const surefoot::mines::BoardFile& board,
                const surefoot::mines::Provenance& provenance);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData* data, const QString& name);
    using Reader =
        std::function<BoardFile(const std::stop_token&, Provenance*, std::optional<int> mines)>;
    void read(const Reader& reader, bool askFirst, std::optional<int> mines = {});
    void offer(const BoardFile& board, const Provenance& provenance, bool askFirst);

    QWidget& window_;
    std::function<bool()> isAtStake_;
    bool takesDrops_ = true;
    Worker worker_;
};

} // namespace surefoot::mines
