#include "presentation/touch_gestures.h"

#include <QLineF>
#include <QTouchEvent>

#include <cmath>

namespace surefoot {

TouchGestures::TouchGestures(QObject* parent) : QObject(parent) {
    longPress_.setSingleShot(true);
    longPress_.setInterval(kLongPressMs);
    connect(&longPress_, &QTimer::timeout, this, [this] {
        become(State::Spent);
        emit otherTapped(firstPlace_);
    });
}

void TouchGestures::handle(const QTouchEvent& event) {
    if (event.type() == QEvent::TouchCancel || event.points().isEmpty()) {
        cancel();
        return;
    }
    if (event.type() == QEvent::TouchBegin) {
        firstPlace_ = event.points().first().position();
        fingers_ = 0;
        become(State::Tap);
    }
    follow(event);
    if (event.type() == QEvent::TouchEnd) {
        const State ended = state_;
        cancel();
        if (ended == State::Tap) {
            emit tapped(firstPlace_);
        } else if (ended == State::TwoFingerTap) {
            emit otherTapped(firstPlace_);
        }
    }
}

void TouchGestures::cancel() {
    become(State::Idle);
}

void TouchGestures::become(State state) {
    state_ = state;
    if (state == State::Tap) {
        longPress_.start();
        emit restingChanged(firstPlace_);
    } else {
        longPress_.stop();
        emit restingChanged(std::nullopt);
    }
}

void TouchGestures::follow(const QTouchEvent& event) {
    const QList<QEventPoint>& points = event.points();
    const auto fingers = static_cast<int>(points.size());
    const QLineF span(points.first().position(), points.last().position());
    if (fingers == 2 && state_ == State::Tap) {
        become(State::TwoFingerTap);
    } else if (fingers > 2) {
        become(State::Spent);
    }

    if (fingers == fingers_) {
        const bool mayBeTap = state_ == State::Tap || state_ == State::TwoFingerTap;
        if (mayBeTap && QLineF(centre_, span.center()).length() <= slop_ &&
            std::abs(span.length() - spread_) <= slop_) {
            return;
        }
        if (mayBeTap) {
            become(State::Moving);
        }
        if (state_ == State::Moving) {
            emit dragged(span.center() - centre_);
            if (spread_ > 0 && span.length() > 0) {
                emit pinched(span.length() / spread_, span.center());
            }
        }
    }
    fingers_ = fingers;
    centre_ = span.center();
    spread_ = span.length();
}

} // namespace surefoot
