#include "mines/formats/range_coder.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr int kWindowDigits = 11;
constexpr std::uint64_t kWholeRange = std::uint64_t{1} << (kWindowDigits * kDigitBits);
/// What the window's first digit is worth.
constexpr std::uint64_t kLeastRange = kWholeRange / kDigitBase;

} // namespace

RangeEncoder::RangeEncoder() : range_(kWholeRange) {}

void RangeEncoder::put(Slice slice) {
    const std::uint64_t part = range_ / slice.total;
    low_ += part * slice.first;
    range_ = part * slice.size;
    if (low_ >= kWholeRange) {
        low_ -= kWholeRange;
        carry();
    }
    for (; range_ <= kLeastRange; range_ *= kDigitBase) {
        shiftOut();
    }
}

std::size_t RangeEncoder::digitsNeeded() const {
    // The last digit must be worth no more than the range, less a margin for the waste.
    return digits_.size() + (range_ - range_ / 256 >= kLeastRange ? 1 : 2);
}

Digits RangeEncoder::finish(std::size_t length) {
    for (int digit = 0; digit < kWindowDigits; ++digit) {
        shiftOut();
    }
    const bool roundsUp = std::any_of(digits_.begin() + static_cast<std::ptrdiff_t>(length),
                                      digits_.end(), [](std::uint8_t digit) { return digit != 0; });
    digits_.resize(length);
    if (roundsUp) {
        carry();
    }
    return digits_;
}

void RangeEncoder::shiftOut() {
    digits_.push_back(static_cast<std::uint8_t>(low_ / kLeastRange));
    low_ = low_ % kLeastRange * kDigitBase;
}

void RangeEncoder::carry() {
    for (auto digit = digits_.rbegin(); digit != digits_.rend() && ++*digit == kDigitBase;
         ++digit) {
        *digit = 0;
    }
}

RangeDecoder::RangeDecoder(std::span<const std::uint8_t> digits)
    : digits_(digits), range_(kWholeRange) {
    for (int digit = 0; digit < kWindowDigits; ++digit) {
        shiftIn();
    }
}

int RangeDecoder::peek(int total) const {
    return static_cast<int>(std::min<std::uint64_t>(value_ / (range_ / total), total - 1));
}

void RangeDecoder::take(Slice slice) {
    const std::uint64_t part = range_ / slice.total;
    value_ -= part * slice.first;
    for (range_ = part * slice.size; range_ <= kLeastRange; range_ *= kDigitBase) {
        shiftIn();
    }
}

void RangeDecoder::shiftIn() {
    value_ = value_ * kDigitBase + (next_ < digits_.size() ? digits_[next_++] : 0);
}

} // namespace surefoot::mines
