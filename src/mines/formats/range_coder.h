#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::mines {

constexpr int kDigitBits = 5;
constexpr int kDigitBase = 1 << kDigitBits;

using Digits = std::vector<std::uint8_t>;

/// One outcome of a choice: `size` of its `total` equal parts, from `first` on.
struct Slice {
    int first = 0;
    int size = 1;
    int total = 1;
};

/// Arithmetic coding into digits of base 32, with integers only. A choice of up to 2^20 parts
/// wastes less than a part in 2^30 of the range.
class RangeEncoder {
public:
    RangeEncoder();

    void put(Slice slice);
    /// Enough for what has been put, and for any other 2^20 choices that are together as likely.
    std::size_t digitsNeeded() const;
    Digits finish(std::size_t length);

private:
    void shiftOut();
    void carry();

    Digits digits_;
    std::uint64_t low_ = 0;
    std::uint64_t range_;
};

/// Any digits decode to something.
class RangeDecoder {
public:
    explicit RangeDecoder(std::span<const std::uint8_t> digits);

    /// Which of `total` parts comes next. Follow it with take() of the slice that holds the part.
    int peek(int total) const;
    void take(Slice slice);

private:
    void shiftIn();

    std::span<const std::uint8_t> digits_;
    std::size_t next_ = 0;
    std::uint64_t value_ = 0;
    std::uint64_t range_;
};

} // namespace surefoot::mines
