#include "runtime/game_clock.h"

#include <utility>

namespace surefoot {
namespace {

/// A running clock is read every second, so a gap this long means that nothing was running.
constexpr Milliseconds kLongestWakingGap = 4000;

} // namespace

GameClock::GameClock(TimeSource now, QObject* parent) : QObject(parent), now_(std::move(now)) {
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &GameClock::read);
}

void GameClock::reset() {
    finish(0);
}

void GameClock::start() {
    inGame_ = true;
    lastRead_ = now_();
    runOrRest();
}

void GameClock::startPaused() {
    awaitsPlayer_ = true;
    holds_ |= static_cast<int>(Hold::Player);
    start();
}

void GameClock::awaitPlayer() {
    setHeld(Hold::Player, true);
    awaitsPlayer_ = inGame_;
}

void GameClock::finish(Milliseconds time) {
    inGame_ = false;
    holds_ &= ~static_cast<int>(Hold::Player);
    stopwatch_ = Stopwatch(time);
    setElapsed(time);
    runOrRest();
}

void GameClock::setHeld(Hold reason, bool held) {
    read();
    if (!held) {
        holds_ &= ~static_cast<int>(reason);
    } else if (inGame_ || reason != Hold::Player) {
        holds_ |= static_cast<int>(reason);
    }
    runOrRest();
}

Milliseconds GameClock::read() {
    const Milliseconds now = now_();
    if (stopwatch_.isRunning() && now - lastRead_ > kLongestWakingGap) {
        stopwatch_.stop(lastRead_);
        holds_ |= static_cast<int>(Hold::Player);
    }
    lastRead_ = now;
    if (inGame_) {
        setElapsed(stopwatch_.elapsed(now));
        runOrRest();
    }
    return elapsed_;
}

void GameClock::setElapsed(Milliseconds time) {
    if (secondsRoundedUp(std::exchange(elapsed_, time)) != secondsRoundedUp(time)) {
        emit secondsChanged(secondsRoundedUp(time));
    }
}

void GameClock::runOrRest() {
    awaitsPlayer_ = awaitsPlayer_ && (holds_ & static_cast<int>(Hold::Player)) != 0;
    if (inGame_ && holds_ == 0) {
        stopwatch_.start(lastRead_);
        ticker_.start(static_cast<int>(secondsRoundedUp(elapsed_) * 1000 + 1 - elapsed_));
    } else {
        stopwatch_.stop(lastRead_);
        ticker_.stop();
    }
    if (const bool paused = inGame_ && holds_ != 0; std::exchange(paused_, paused) != paused) {
        emit pausedChanged(paused);
    }
}

} // namespace surefoot
