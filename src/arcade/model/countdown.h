#pragma once

#include "runtime/game_clock.h"

#include <algorithm>
#include <optional>

namespace surefoot::arcade {

/// A source of time that stands still while it counts down from three.
class Countdown {
public:
    static constexpr Milliseconds kBeat = 500;
    static constexpr Milliseconds kLength = 3 * kBeat;

    explicit Countdown(TimeSource source) : source_(std::move(source)) {}

    Milliseconds now() const {
        const Milliseconds real = source_();
        return real - leftOut_ - spentAt(real);
    }
    /// 3, 2 or 1, or 0 while time runs.
    int beat() const {
        return began_ ? static_cast<int>((kLength - spentAt(source_()) + kBeat - 1) / kBeat) : 0;
    }

    void begin() {
        skip();
        began_ = source_();
    }
    void skip() {
        leftOut_ += spentAt(source_());
        began_.reset();
    }

private:
    Milliseconds spentAt(Milliseconds real) const {
        return began_ ? std::min(kLength, real - *began_) : 0;
    }

    TimeSource source_;
    std::optional<Milliseconds> began_;
    Milliseconds leftOut_ = 0;
};

} // namespace surefoot::arcade
