#pragma once

#include <cstdint>
#include <optional>

namespace surefoot {

using Milliseconds = std::int64_t;

/// Adds up the time for which it has run. The caller says what time it is.
class Stopwatch {
public:
    explicit Stopwatch(Milliseconds banked = 0) : banked_(banked) {}

    void start(Milliseconds now) {
        if (!since_) {
            since_ = now;
        }
    }

    void stop(Milliseconds now) {
        banked_ = elapsed(now);
        since_.reset();
    }

    bool isRunning() const { return since_.has_value(); }
    Milliseconds elapsed(Milliseconds now) const { return banked_ + (since_ ? now - *since_ : 0); }

private:
    Milliseconds banked_;
    std::optional<Milliseconds> since_;
};

constexpr std::int64_t secondsRoundedUp(Milliseconds time) {
    return (time + 999) / 1000;
}

} // namespace surefoot
