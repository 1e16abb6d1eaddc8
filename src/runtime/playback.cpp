#include "runtime/playback.h"

#include <algorithm>
#include <utility>

namespace surefoot {
namespace {

/// A longer gap between frames is a stall, and is not played.
constexpr Milliseconds kLongestFrame = 1000;

} // namespace

Playback::Playback(Reel reel, TimeSource now, QObject* parent)
    : QObject(parent), reel_(std::move(reel)), now_(std::move(now)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::play() {
    time() < length() ? start() : playFromStart();
}

void Playback::playFromStart() {
    reel_.show(-1, false);
    setTime(0);
    start();
}

void Playback::start() {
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
    reel_.show(time, false);
    setTime(static_cast<double>(time));
}

void Playback::restAt(Milliseconds time) {
    pause();
    setTime(static_cast<double>(time));
}

void Playback::advance() {
    if (!isPlaying()) {
        return;
    }
    const Milliseconds before = std::exchange(lastAdvance_, now_());
    const auto passed = static_cast<double>(std::min(kLongestFrame, lastAdvance_ - before));
    const double reached = std::min(time_ + passed * speed_, static_cast<double>(length()));
    reel_.show(static_cast<Milliseconds>(reached), true);
    setTime(reached);
    if (time() == length()) {
        pause();
    }
}

void Playback::setTime(double time) {
    time_ = time;
    emit timeChanged(this->time());
}

} // namespace surefoot
