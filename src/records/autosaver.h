#pragma once

#include "records/async_history.h"
#include "runtime/game_clock.h"

#include <QTimer>

#include <utility>

namespace surefoot::records {

/// Stores a game of any kind while it is played. It works from a timer, and never within a move.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// How the autosaver learns about the game.
    struct Source {
        /// As it stands. The autosaver fills in its id and its date.
        std::function<Entry()> entry;
        /// The whole recording, or else only the steps since the last call.
        std::function<Recording(bool whole)> recording;
        Amend amend;
        /// Of the game as it stands.
        std::function<Judge()> judge;
        std::function<QList<Achievement>()> achievements;
    };

    Autosaver(AsyncHistory& history, GameClock& clock, Source source);
    /// Stores the game as it stands, to be resumed.
    ~Autosaver() override;

    bool isFollowing() const { return handle_ != nullptr; }
    /// Of the game that is kept, or was last. In milliseconds since 1970, UTC.
    qint64 startedAt() const { return kept_.startedAt; }
    /// A practice is linked to the game that ended or was watched last.
    void begin(bool practice);
    /// Moves were taken back, so the stored steps no longer hold.
    void rewind();
    /// Something changed that a paused game should not lose.
    void touch() { timer_.start(0); }
    /// With the entry as it ended.
    void end(Update last);
    /// A new game has taken the board. One that was waiting stays unfinished in the history.
    void turnTo();

    /// Leaves the game in play unfinished, has `restore` put this one on the board, and keeps it.
    void resume(const StoredGame& game, const std::function<void()>& restore);
    /// Has the game in play wait, while `show` puts a finished one on the board.
    void watch(SaveHandle watched, const std::function<void()>& show);
    std::optional<StoredGame> takeWaiting() { return std::exchange(waiting_, std::nullopt); }

    /// Of the game that has just ended, once it is stored.
    const std::optional<Receipt>& receipt() const { return receipt_; }

signals:
    void receiptChanged();

private:
    void saveNow();
    void saveIfChanged();
    /// Stores the game, and stops following it.
    StoredGame setAside();
    Entry dated(Entry entry) const;
    void tick();
    void save(Update update);

    AsyncHistory& history_;
    GameClock& clock_;
    Source source_;
    SaveHandle handle_;
    /// As it was last saved.
    Entry kept_;
    std::optional<StoredGame> waiting_;
    SaveHandle previous_;
    bool whole_ = true;
    bool leftOut_ = false;
    std::optional<Receipt> receipt_;
    QTimer timer_;
};

} // namespace surefoot::records
