#include "mines/picture/edges.h"

namespace surefoot::mines {

std::pair<Edges, Edges> Edges::in(const Picture& picture) {
    std::vector<std::uint8_t> grey(picture.pixels.size());
    std::ranges::transform(picture.pixels, grey.begin(), [](std::uint32_t pixel) {
        return (5 * (pixel >> 16 & 255) + 9 * (pixel >> 8 & 255) + 2 * (pixel & 255)) / 16;
    });
    constexpr int kRowsInCache = 32;
    std::vector<std::uint8_t> turned(grey.size());
    for (int top = 0; top < picture.height; top += kRowsInCache) {
        for (int x = 0; x < picture.width; ++x) {
            for (int y = top; y < std::min(top + kRowsInCache, picture.height); ++y) {
                turned[x * picture.height + y] = grey[y * picture.width + x];
            }
        }
    }
    return {Edges(grey, picture.width), Edges(turned, picture.height)};
}

Edges::Edges(const std::vector<std::uint8_t>& grey, int length)
    : length_(length), places_(grey.size() / length / kStripWidth), near_(places_.size() * length) {
    constexpr int kFaintest = 3;
    constexpr int kBlur = 4;
    // The least step in brightness that all rows of the strip make the same way, with room around.
    std::vector<int> padded(length + 2 * kBlur);
    int* const steps = &padded[kBlur];
    for (int strip = 0; strip < stripCount(); ++strip) {
        const std::uint8_t* const rows = &grey[std::size_t{kStripWidth} * strip * length];
        for (int x = 1; x < length - 1; ++x) {
            int least = 255;
            int most = -255;
            for (int row = 0; row < kStripWidth; ++row) {
                const int step = rows[row * length + x + 1] - rows[row * length + x - 1];
                least = std::min(least, step);
                most = std::max(most, step);
            }
            steps[x] = std::max(least, 0) + std::min(most, 0);
        }
        for (int x = 1; x < length - 1; ++x) {
            const int way = steps[x] > 0 ? 1 : -1;
            const auto at = [&](int offset) { return std::max(0, way * steps[x + offset]); };
            // A slope that goes on is shading, and no edge.
            if (at(0) >= kFaintest && at(0) >= at(-1) && at(0) > at(1) &&
                at(0) - std::min(at(-kBlur), at(kBlur)) >= kFaintest) {
                places_[strip].push_back(x);
                for (int place = x - 1; place <= x + 1; ++place) {
                    near_[strip * length + place] |= way > 0 ? 1 : 2;
                }
            }
        }
    }
}

float Edges::lineAt(float place, float reach, float first, float last) const {
    if (place < reach || place > static_cast<float>(length_) - reach) {
        return 1;
    }
    const int begin = std::max(0, static_cast<int>(std::ceil(first / kStripWidth)));
    const int end = std::min(stripCount(), static_cast<int>(last / kStripWidth));
    int most = 0;
    for (auto x = static_cast<int>(place - reach); x < static_cast<int>(place + reach); ++x) {
        int brighter = 0;
        int darker = 0;
        for (int strip = begin; strip < end; ++strip) {
            brighter += nearAt(strip, x) & 1;
            darker += nearAt(strip, x) >> 1;
        }
        most = std::max({most, brighter, darker});
    }
    const float share = static_cast<float>(most) / static_cast<float>(std::max(1, end - begin));
    return std::clamp((share - 0.4F) / 0.4F, 0.0F, 1.0F);
}

} // namespace surefoot::mines
