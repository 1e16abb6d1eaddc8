#pragma once

#include "records/archive.h"
#include "runtime/game_clock.h"

#include <QTimer>

namespace surefoot::records {

/// Stores a game of any kind while it is played. It works from a timer, and never within a move.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// How the keeper learns about the game.
    struct Source {
        /// As it stands. The keeper fills in its id and its date.
        std::function<Entry()> entry;
        /// The whole recording, or else only the steps since the last call.
        std::function<Recording(bool whole)> recording;
    };

    /// A game in progress that is not being played just now.
    struct Claim {
        Ticket ticket;
        Entry entry;
    };

    Keeper(Archive& archive, GameClock& clock, Source source);
    /// Stores the game as it stands, to be resumed.
    ~Keeper() override;

    bool isKeeping() const { return claim_.ticket != nullptr; }
    /// A practice is linked to the game that ended or was watched last.
    void begin(bool practice);
    void resume(Claim claim);
    /// Moves were taken back, so the stored steps no longer hold.
    void rewind();
    /// Stores the game, and stops following it.
    Claim setAside();
    /// With the entry as it ended, and what counts for the achievements.
    void end(Update last);
    /// Another game has taken the board: a new one, or this stored one to watch.
    void turnTo(Ticket watched = {});

    /// Of the game that has just ended, once it is stored.
    const std::optional<Receipt>& receipt() const { return receipt_; }

signals:
    void receiptChanged();

private:
    void tick();
    void save(Update update);

    Archive& archive_;
    GameClock& clock_;
    Source source_;
    Claim claim_;
    Ticket previous_;
    bool whole_ = true;
    std::optional<Receipt> receipt_;
    QTimer timer_;
};

} // namespace surefoot::records
