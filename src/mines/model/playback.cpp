#include "mines/model/playback.h"

#include <algorithm>
#include <utility>

namespace surefoot::mines {
namespace {

/// More moves than this in one frame are shown as a jump, without their sounds and effects.
constexpr std::size_t kMostMovesAFrame = 8;
/// A longer gap between frames is a stall, and is not played.
constexpr Milliseconds kLongestFrame = 1000;

} // namespace

Playback::Playback(MinesModel& model, TimeSource now, QObject* parent)
    : QObject(parent), model_(model), now_(std::move(now)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::play() {
    if (model_.game().moves().size() == model_.record().moves().size() &&
        (time() >= length() || !model_.isLookingBack())) {
        showBefore(0);
    }
    lastAdvance_ = now_();
    timer_.start();
    emit stateChanged();
}

void Playback::pause() {
    if (isPlaying()) {
        timer_.stop();
        emit stateChanged();
    }
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    emit stateChanged();
}

void Playback::seek(Milliseconds time) {
    time = std::clamp<Milliseconds>(time, 0, length());
    model_.lookBack(movesUpTo(time));
    setTime(static_cast<double>(time));
}

void Playback::showBefore(std::size_t move) {
    const std::vector<Move>& moves = model_.record().moves();
    const Milliseconds time = move < moves.size() ? moves[move].time : length();
    pause();
    model_.lookBack(move);
    setTime(static_cast<double>(time));
}

void Playback::advance() {
    if (!isPlaying()) {
        return;
    }
    const Milliseconds before = std::exchange(lastAdvance_, now_());
    const auto passed = static_cast<double>(std::min(kLongestFrame, lastAdvance_ - before));
    const double time = std::min(time_ + passed * speed_, static_cast<double>(length()));
    const std::size_t due = movesUpTo(static_cast<Milliseconds>(time));
    if (due > model_.game().moves().size() + kMostMovesAFrame) {
        model_.lookBack(due);
    }
    while (model_.game().moves().size() < due) {
        model_.replayNextMove();
    }
    setTime(time);
    if (this->time() == length()) {
        pause();
    }
}

std::size_t Playback::movesUpTo(Milliseconds time) const {
    const std::vector<Move>& moves = model_.record().moves();
    return std::partition_point(moves.begin(), moves.end(),
                                [time](const Move& move) { return move.time <= time; }) -
           moves.begin();
}

void Playback::setTime(double time) {
    time_ = time;
    emit timeChanged(this->time());
}

} // namespace surefoot::mines
