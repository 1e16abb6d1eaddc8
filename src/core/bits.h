#pragma once

#include <bit>
#include <cstdint>

namespace surefoot {

using Bits = std::uint64_t;

/// Calls `visit` with the place of each bit that is set.
template <typename Visit>
void forEachBit(Bits bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

/// As std::popcount, which is a slow call on a build for any x86-64.
constexpr int countOf(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

} // namespace surefoot
