#include "presentation/effects.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace surefoot {
namespace {

constexpr Milliseconds kShakeDuration = 300;

} // namespace

Effects::Effects(TimeSource now, QObject* parent) : QObject(parent), now_(std::move(now)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Effects::advance);
}

void Effects::setEnabled(bool enabled) {
    enabled_ = enabled;
    if (!enabled) {
        clear();
    }
}

void Effects::clear() {
    particles_.clear();
    runUntil_ = 0;
    shakeStart_ = -kShakeDuration;
    advance();
}

void Effects::burst(const Burst& burst) {
    if (!enabled_) {
        return;
    }
    for (int thrown = 0; thrown < burst.count; ++thrown) {
        const double angle = random_.between(0, 2 * std::numbers::pi);
        const QPointF direction(std::cos(angle), std::sin(angle));
        const QPointF toss(0, -0.7 * burst.speed);
        particles_.add(
            {.origin = burst.centre + direction * burst.size,
             .velocity = direction * burst.speed * random_.between(0.35, 1) + toss,
             .gravity = burst.gravity,
             .size = burst.size * random_.between(0.6, 1.2),
             .spin = random_.between(-12, 12),
             .colour = burst.colours[random_.below(static_cast<int>(burst.colours.size()))].rgb(),
             .launch = frameTime_ + burst.delay,
             .lifetime = std::llround(double(burst.lifetime) * random_.between(0.7, 1))});
    }
    runFor(burst.delay + burst.lifetime);
}

void Effects::shake(double strength) {
    if (enabled_ && strength >= shakeStrength()) {
        shakePeak_ = strength;
        shakeStart_ = frameTime_;
        runFor(kShakeDuration);
    }
}

void Effects::runFor(Milliseconds duration) {
    runUntil_ = std::max(runUntil_, frameTime_ + duration);
    if (enabled_ && !timer_.isActive()) {
        timer_.start();
    }
}

double Effects::shakeStrength() const {
    const double left = 1 - double(frameTime_ - shakeStart_) / kShakeDuration;
    return left > 0 ? shakePeak_ * left * left : 0;
}

QPointF Effects::shakeOffset() const {
    // Both start from rest, so that the frame which shows the move needs no full repaint.
    const auto age = static_cast<double>(frameTime_ - shakeStart_);
    return QPointF(std::sin(age * 0.085), 0.7 * std::sin(age * 0.113)) * shakeStrength();
}

void Effects::advance() {
    frameTime_ = now_();
    const bool shaken = shakePeak_ > 0;
    if (shakeStrength() == 0) {
        shakePeak_ = 0;
    }
    if (frameTime_ >= runUntil_) {
        timer_.stop();
    }
    const QRectF area = particles_.advance(frameTime_);
    emit frame(std::exchange(lastArea_, area) | area, shaken);
}

} // namespace surefoot
