#include "core/random.h"

namespace surefoot {
namespace {

std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

} // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) {
    std::uint64_t counter = seed ^ scramble(stream);
    for (std::uint64_t& word : state_) {
        counter += 0x9e3779b97f4a7c15;
        word = scramble(counter);
    }
}

} // namespace surefoot
