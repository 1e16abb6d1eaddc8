#pragma once

#include "runtime/game_clock.h"

#include <QObject>
#include <QTimer>

namespace surefoot {

/// The clock of a replay of any game: it plays, pauses, seeks and changes speed.
class Playback : public QObject {
    Q_OBJECT

public:
    /// What is played.
    struct Reel {
        std::function<Milliseconds()> length;
        /// Shows all that happened up to a time, or the very start for -1. It is `flowing` while
        /// it plays, when sounds and effects are wanted.
        std::function<void(Milliseconds time, bool flowing)> show;
    };

    Playback(Reel reel, TimeSource now, QObject* parent = nullptr);

    /// From the start again, if it is at the end.
    void play();
    void playFromStart();
    void pause();
    bool isPlaying() const { return timer_.isActive(); }
    void setSpeed(double speed);
    double speed() const { return speed_; }

    void seek(Milliseconds time);
    /// Pauses at a time that the caller has already shown.
    void restAt(Milliseconds time);
    Milliseconds time() const { return static_cast<Milliseconds>(time_); }
    Milliseconds length() const { return reel_.length(); }

    /// Moves on to the present. The timer calls it.
    void advance();

signals:
    void timeChanged(qint64 time);
    /// Whether it plays, or its speed.
    void stateChanged();

private:
    void start();
    void setTime(double time);

    Reel reel_;
    TimeSource now_;
    QTimer timer_;
    Milliseconds lastAdvance_ = 0;
    double time_ = 0;
    double speed_ = 1;
};

} // namespace surefoot
