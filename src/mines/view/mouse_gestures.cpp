#include "mines/view/mouse_gestures.h"

#include <utility>

namespace surefoot::mines {

std::optional<Gesture> MouseGestures::press(Qt::MouseButton button) {
    if (button == Qt::LeftButton) {
        left_ = true;
        leftClicks_ = true;
    } else if (button == Qt::MiddleButton) {
        middle_ = true;
    } else if (button == Qt::RightButton) {
        right_ = true;
        if (!left_ && !middle_) {
            return Gesture::Mark;
        }
    }
    return std::nullopt;
}

std::optional<Gesture> MouseGestures::release(Qt::MouseButton button) {
    const std::optional<Gesture> gesture = held();
    const bool both = left_ && right_;
    bool completes = false;
    if (button == Qt::LeftButton) {
        completes = std::exchange(left_, false);
    } else if (button == Qt::MiddleButton) {
        completes = std::exchange(middle_, false);
    } else if (button == Qt::RightButton) {
        right_ = false;
        completes = both;
    }
    if (!completes) {
        return std::nullopt;
    }
    leftClicks_ = false;
    return gesture;
}

std::optional<Gesture> MouseGestures::held() const {
    if (middle_ || (left_ && right_)) {
        return Gesture::Chord;
    }
    return left_ && leftClicks_ ? std::optional(Gesture::Click) : std::nullopt;
}

} // namespace surefoot::mines
