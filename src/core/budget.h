#pragma once

#include <cstdint>
#include <stop_token>
#include <utility>

namespace surefoot {

/// An allowance of work. It counts steps and not seconds, so that a result does not depend on
/// the machine. A request to stop empties it.
class Budget {
public:
    explicit Budget(std::int64_t steps, std::stop_token stop = {})
        : left_(steps), stop_(std::move(stop)) {}

    /// False once the allowance is used up.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        return !isSpent();
    }

    bool isSpent() const { return left_ < 0 || isCancelled(); }
    bool isCancelled() const { return stop_.stop_requested(); }
    std::int64_t left() const { return left_; }

private:
    std::int64_t left_;
    std::stop_token stop_;
};

} // namespace surefoot
