#pragma once

#include "mines/rules/controls.h"

#include <Qt>

#include <optional>

namespace surefoot::mines {

/// Turns the three buttons into gestures, as speed players expect. A gesture applies where its
/// event happens, and not where the button went down.
class MouseGestures {
public:
    std::optional<Gesture> press(Qt::MouseButton button);
    std::optional<Gesture> release(Qt::MouseButton button);
    /// What letting go now would do.
    std::optional<Gesture> held() const;
    /// Forgets the buttons that are down, so that their release does nothing.
    void cancel() { *this = {}; }

private:
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    /// False once the left button has been part of a chord.
    bool leftClicks_ = false;
};

} // namespace surefoot::mines
