#pragma once

#include <limits>

namespace surefoot {

/// A number that is never negative, with a double's precision and no practical bound on its
/// size. Sums and products of positive values stay positive, so a zero is always a true zero.
class WideFloat {
public:
    constexpr WideFloat() = default;
    /// `value` is 0, or between 2^-256 and 2^512. Implicit, so that templates also take doubles.
    constexpr WideFloat(double value) : WideFloat(value, 0) {}

    /// For a value up to the largest double.
    static constexpr WideFloat from(double value) {
        return value < kUnit ? WideFloat(value) : WideFloat(value / kUnit / kUnit, 2);
    }

    constexpr bool operator==(const WideFloat&) const = default;

    friend constexpr WideFloat operator*(WideFloat a, WideFloat b) {
        return {a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_};
    }

    friend constexpr WideFloat operator/(WideFloat a, WideFloat b) {
        return {a.mantissa_ / b.mantissa_, a.exponent_ - b.exponent_};
    }

    friend constexpr WideFloat operator+(WideFloat a, WideFloat b) {
        if (a.exponent_ == b.exponent_) {
            return {a.mantissa_ + b.mantissa_, a.exponent_};
        }
        const WideFloat large = a.exponent_ > b.exponent_ ? a : b;
        const WideFloat small = a.exponent_ > b.exponent_ ? b : a;
        return large.exponent_ == small.exponent_ + 1
                   ? WideFloat(large.mantissa_ + small.mantissa_ / kUnit, large.exponent_)
                   : large;
    }

    constexpr WideFloat& operator+=(WideFloat other) { return *this = *this + other; }

    /// The nearest double: 0 or infinity past its range.
    explicit constexpr operator double() const {
        if (exponent_ < -5) {
            return 0;
        }
        if (exponent_ > 3) {
            return std::numeric_limits<double>::infinity();
        }
        double value = mantissa_;
        for (int step = exponent_; step != 0; step += step > 0 ? -1 : 1) {
            value *= step > 0 ? kUnit : 1 / kUnit;
        }
        return value;
    }

private:
    // So large a unit that most operations need no rescaling.
    static constexpr double kUnit = 0x1p256;
    static constexpr int kZeroExponent = -(1 << 29);

    constexpr WideFloat(double mantissa, int exponent) : mantissa_(mantissa), exponent_(exponent) {
        if (mantissa >= kUnit) {
            mantissa_ /= kUnit;
            ++exponent_;
        } else if (mantissa < 1) {
            mantissa_ *= kUnit;
            exponent_ = mantissa == 0 ? kZeroExponent : exponent - 1;
        }
    }

    /// In [1, kUnit), or 0.
    double mantissa_ = 0;
    int exponent_ = kZeroExponent;
};

} // namespace surefoot
