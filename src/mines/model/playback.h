#pragma once

#include "mines/model/mines_model.h"

#include <QObject>
#include <QTimer>

namespace surefoot::mines {

/// Moves the model through a finished game in time. It makes the very moves that were played, so
/// any speed or seek ends in the same state.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(MinesModel& model, TimeSource now, QObject* parent = nullptr);

    /// From the start again, if it is at the end.
    void play();
    void pause();
    bool isPlaying() const { return timer_.isActive(); }
    void setSpeed(double speed);
    double speed() const { return speed_; }

    /// Shows every move made up to this time.
    void seek(Milliseconds time);
    /// Pauses just before a move, or at the end for the number of moves.
    void showBefore(std::size_t move);
    Milliseconds time() const { return static_cast<Milliseconds>(time_); }
    Milliseconds length() const { return model_.clock().elapsed(); }

    /// Moves on to the present. The timer calls it.
    void advance();

signals:
    void timeChanged(qint64 time);
    /// Whether it plays, or its speed.
    void stateChanged();

private:
    std::size_t movesUpTo(Milliseconds time) const;
    void setTime(double time);

    MinesModel& model_;
    TimeSource now_;
    QTimer timer_;
    Milliseconds lastAdvance_ = 0;
    double time_ = 0;
    double speed_ = 1;
};

} // namespace surefoot::mines
