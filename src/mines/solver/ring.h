#pragma once

#include "core/bits.h"
#include "core/grid.h"

#include <array>
#include <bit>
#include <cstdint>

namespace surefoot::mines {

/// A set of the eight tiles around one tile, a bit for each in reading order.
using Ring = std::uint8_t;

constexpr std::array<Point, 8> kRingOffsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// The direction from a neighbour back to the centre.
constexpr int opposite(int direction) {
    return 7 - direction;
}

// A table, because baseline x86-64 has no instruction that counts bits.
constexpr auto kRingSizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned ring = 0; ring < sizes.size(); ++ring) {
        sizes[ring] = static_cast<std::uint8_t>(std::popcount(ring));
    }
    return sizes;
}();

constexpr int ringSize(Ring ring) {
    return kRingSizes[ring];
}

} // namespace surefoot::mines
