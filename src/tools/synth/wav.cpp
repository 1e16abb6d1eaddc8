#include "tools/synth/wav.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace surefoot::synth {
namespace {

constexpr int kBytesPerSample = 2;

void appendLittleEndian(std::string& bytes, std::uint32_t value, int width) {
    for (int i = 0; i < width; ++i) {
        bytes.push_back(static_cast<char>((value >> (8 * i)) & 0xffU));
    }
}

} // namespace

std::string encodeWav(const Track& track, int sampleRate) {
    const auto dataSize = static_cast<std::uint32_t>(track.size() * kBytesPerSample);
    std::string bytes = "RIFF";
    appendLittleEndian(bytes, 36 + dataSize, 4); // Size of the rest of the file.
    bytes += "WAVEfmt ";
    appendLittleEndian(bytes, 16, 4); // Size of this chunk.
    appendLittleEndian(bytes, 1, 2);  // Uncompressed.
    appendLittleEndian(bytes, 1, 2);  // Channels.
    appendLittleEndian(bytes, sampleRate, 4);
    appendLittleEndian(bytes, sampleRate * kBytesPerSample, 4);
    appendLittleEndian(bytes, kBytesPerSample, 2);
    appendLittleEndian(bytes, 8 * kBytesPerSample, 2);
    bytes += "data";
    appendLittleEndian(bytes, dataSize, 4);
    for (const double sample : track) {
        const long value = std::lround(std::clamp(sample, -1.0, 1.0) * 32767);
        appendLittleEndian(bytes, static_cast<std::uint32_t>(value), kBytesPerSample);
    }
    return bytes;
}

} // namespace surefoot::synth
