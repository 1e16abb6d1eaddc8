#pragma once

#include "core/stopwatch.h"
#include "core/uptime.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace surefoot {

/// Why a game is paused. It goes on when no reason is left.
enum class Hold { Player = 1, Dialog = 2, Hidden = 4, OutOfSight = 8 };

using TimeSource = std::function<Milliseconds()>;

/// A game's time. It wakes once a second while it runs, and never otherwise.
class GameClock : public QObject {
    Q_OBJECT

public:
    explicit GameClock(TimeSource now = uptime, QObject* parent = nullptr);

    void reset();
    /// From zero after a reset, or on from the finishing time.
    void start();
    /// The same, but held until the player goes on.
    void startPaused();
    /// Ends the game at exactly this time.
    void finish(Milliseconds time);
    /// Pauses a game that is brought back, until the player goes on.
    void awaitPlayer();
    void setHeld(Hold reason, bool held);

    /// The game's time now. A gap since the last reading that only a sleeping machine or a
    /// suspended process explains is left out, and pauses the game.
    Milliseconds read();
    /// The game's time at the last reading.
    Milliseconds elapsed() const { return elapsed_; }
    bool isPaused() const { return paused_; }
    /// It would be paused, if a game were on.
    bool isHeld() const { return holds_ != 0; }
    /// It was started paused or left, and has not run since.
    bool awaitsPlayer() const { return awaitsPlayer_; }

signals:
    void secondsChanged(qint64 secondsRoundedUp);
    void pausedChanged(bool paused);

private:
    void setElapsed(Milliseconds time);
    void runOrRest();

    TimeSource now_;
    Stopwatch stopwatch_;
    QTimer ticker_;
    Milliseconds lastRead_ = 0;
    Milliseconds elapsed_ = 0;
    int holds_ = 0;
    bool inGame_ = false;
    bool paused_ = false;
    bool awaitsPlayer_ = false;
};

} // namespace surefoot
