#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace surefoot::mines {

/// From 0 to 255 in each channel, or a difference of two such.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;

    Colour operator+(Colour other) const {
        return {red + other.red, green + other.green, blue + other.blue};
    }
    Colour operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
    Colour operator-(Colour other) const { return *this + other * -1; }

    float brightness() const { return 0.3F * red + 0.59F * green + 0.11F * blue; }
    /// Hue counts for less than brightness, since JPEG and screen fonts smear it.
    float length() const {
        const float grey = brightness();
        return std::sqrt(grey * grey +
                         0.12F * ((red - grey) * (red - grey) + (blue - grey) * (blue - grey)));
    }
};

inline float distance(Colour a, Colour b) {
    return (a - b).length();
}

/// Pixels as 0xRRGGBB, row by row. They outlive this.
struct Picture {
    int width = 0;
    int height = 0;
    std::span<const std::uint32_t> pixels;

    Colour pixel(int x, int y) const {
        const std::uint32_t value =
            pixels[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)];
        return {static_cast<float>(value >> 16 & 255), static_cast<float>(value >> 8 & 255),
                static_cast<float>(value & 255)};
    }
};

/// Blends the four values around a place, where value (0, 0) covers the square from 0 to 1.
template <typename ValueAt>
auto blendedAt(float x, float y, ValueAt valueAt) {
    const float left = std::floor(x - 0.5F);
    const float top = std::floor(y - 0.5F);
    const float across = x - 0.5F - left;
    const float down = y - 0.5F - top;
    const auto row = [&, column = static_cast<int>(left)](int line) {
        return valueAt(column, line) * (1 - across) + valueAt(column + 1, line) * across;
    };
    return row(static_cast<int>(top)) * (1 - down) + row(static_cast<int>(top) + 1) * down;
}

/// A tile's place in a picture.
struct Square {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;

    /// At shares of its width and height.
    Colour colourAt(const Picture& picture, float across, float down) const {
        return blendedAt(left + across * width, top + down * height,
                         [&](int x, int y) { return picture.pixel(x, y); });
    }
};

} // namespace surefoot::mines
