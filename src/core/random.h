#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace surefoot {

/// xoshiro256** seeded through SplitMix64. The standard distributions differ between libraries,
/// so every draw is spelled out here and a seed means the same on every machine.
class Random {
public:
    /// Streams of one seed are independent: board N of a run does not depend on board N - 1.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Exactly uniform in [0, bound), by multiplying and rejecting the uneven remainder.
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) {
                return static_cast<int>(product >> 32);
            }
        }
    }

    /// Uniform in [low, high).
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

} // namespace surefoot
