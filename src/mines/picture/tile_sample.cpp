#include "mines/picture/tile_sample.h"

#include "core/grid.h"

#include <vector>

namespace surefoot::mines {
namespace {

/// Every tile is brought to this size.
constexpr Grid kPatch{32, 32};
/// The rim may be a line or a bevel. Inside it comes a band of bare ground.
constexpr int kRim = 4;

template <typename Value>
using Patch = std::array<Value, std::size_t{kPatch.width} * kPatch.height>;

bool isInside(Point spot, int inset) {
    return std::min(spot.x, spot.y) >= inset && std::max(spot.x, spot.y) < kPatch.width - inset;
}

Patch<Colour> patchOf(const Picture& picture, const Square& square) {
    const std::vector<float> offsets =
        square.width > 48 ? std::vector{0.25F, 0.75F} : std::vector{0.5F};
    Patch<Colour> patch;
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        const Point point = kPatch.pointOf(spot);
        for (const float offset : offsets) {
            patch[spot] =
                patch[spot] +
                square.colourAt(picture, (static_cast<float>(point.x) + offset) / kPatch.width,
                                (static_cast<float>(point.y) + offset) / kPatch.height) *
                    (1 / static_cast<float>(offsets.size()));
        }
    }
    return patch;
}

/// The median colour of the spots between two insets that pass the test.
template <typename Test>
Colour middleColour(const Patch<Colour>& patch, int outer, int inner, Test test) {
    std::vector<Colour> colours;
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        const Point point = kPatch.pointOf(spot);
        if (isInside(point, outer) && !isInside(point, inner) && test(point)) {
            colours.push_back(patch[spot]);
        }
    }
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    const auto middleOf = [&](float Colour::*channel) {
        std::ranges::nth_element(colours, middle, {}, channel);
        return (*middle).*channel;
    };
    return {middleOf(&Colour::red), middleOf(&Colour::green), middleOf(&Colour::blue)};
}

TileGround groundOf(const Patch<Colour>& patch, Colour colour) {
    constexpr int kLast = kPatch.width - 1;
    const auto at = [&](int x, int y) { return patch[kPatch.indexOf({x, y})].brightness(); };
    // The left and right, since a figure may be nearly as tall as its tile.
    float near = 0;
    float far = 0;
    for (int y = 8; y < kPatch.height - 8; ++y) {
        for (int depth = 1; depth < kRim; ++depth) {
            near += at(depth, y) / (16 * (kRim - 1));
            far += at(kLast - depth, y) / (16 * (kRim - 1));
        }
    }
    const auto corner = [&](int first, int way) {
        return middleColour(patch, kRim + 2, kRim + 5,
                            [=](Point spot) {
                                return way * (spot.x - first) < 3 && way * (spot.y - first) < 8;
                            })
            .brightness();
    };
    // Past a plain bevel, more means nothing.
    const auto limited = [](float value, float plain) { return plain * std::tanh(value / plain); };
    return {colour, limited(near - far, 45), limited((near + far) / 2 - colour.brightness(), 45),
            limited(corner(kRim + 2, 1) - corner(kLast - kRim - 2, -1), 30)};
}

/// How far each spot is from the ground, which may be shaded from one side to the other.
Patch<float> contrastsOf(const Patch<Colour>& patch, Colour ground) {
    const auto slopeAlong = [&](int Point::*axis) {
        const auto bandWhere = [&](auto test) {
            return middleColour(patch, kRim + 1, kRim + 3,
                                [&](Point spot) { return test(spot.*axis); });
        };
        const Colour near = bandWhere([](int place) { return place < 14; }) - ground;
        const Colour far = bandWhere([](int place) { return place >= 18; }) - ground;
        // A figure that reaches into the band changes only one side.
        return (near + far).length() < distance(near, far) / 2 ? (far - near) * (1 / 19.0F)
                                                               : Colour();
    };
    const Colour across = slopeAlong(&Point::x);
    const Colour down = slopeAlong(&Point::y);
    Patch<float> contrasts{};
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        if (const Point point = kPatch.pointOf(spot); isInside(point, kRim)) {
            contrasts[spot] =
                distance(patch[spot], ground + across * (static_cast<float>(point.x) - 15.5F) +
                                          down * (static_cast<float>(point.y) - 15.5F));
        }
    }
    return contrasts;
}

constexpr float kInked = 0.45F;
constexpr float kFaintestInk = 16;

/// The ink that is joined to the middle of the tile, and its soft outline.
Patch<float> inkOf(const Patch<float>& contrasts, float full) {
    Patch<float> ink{};
    std::vector<int> waiting;
    const auto take = [&](int spot) {
        if (ink[spot] == 0) {
            ink[spot] = std::min(1.0F, contrasts[spot] / full);
            if (ink[spot] > kInked) {
                waiting.push_back(spot);
            }
        }
    };
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        if (isInside(kPatch.pointOf(spot), 2 * kRim) && contrasts[spot] > kInked * full) {
            take(spot);
        }
    }
    while (!waiting.empty()) {
        const int spot = waiting.back();
        waiting.pop_back();
        kPatch.forEachNeighbour(spot, take);
    }
    return ink;
}

/// Where the ink begins and ends along one axis, to a fraction of a spot.
std::pair<float, float> extentOf(const Patch<float>& ink, int Point::*axis) {
    std::array<float, kPatch.width> most{};
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        float& value = most[kPatch.pointOf(spot).*axis];
        value = std::max(value, ink[spot]);
    }
    const auto crossing = [&](int place, int way) {
        while (most[place] <= kInked) {
            place += way;
        }
        return static_cast<float>(place) + 0.5F -
               static_cast<float>(way) * (most[place] - kInked) / (most[place] - most[place - way]);
    };
    return {crossing(1, 1), crossing(kPatch.width - 2, -1)};
}

std::optional<TileGlyph> glyphOf(const Patch<Colour>& patch, Colour ground) {
    constexpr int kBoldestSpots = 14;
    const Patch<float> contrasts = contrastsOf(patch, ground);
    std::vector<int> middle;
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        if (isInside(kPatch.pointOf(spot), 2 * kRim)) {
            middle.push_back(spot);
        }
    }
    std::ranges::partial_sort(middle, middle.begin() + kBoldestSpots, std::greater(),
                              [&](int spot) { return contrasts[spot]; });
    TileGlyph glyph{.contrast = contrasts[middle[kBoldestSpots - 1]]};
    if (glyph.contrast < kFaintestInk) {
        return std::nullopt;
    }
    for (const int spot : std::span(middle).first(kBoldestSpots)) {
        glyph.colour = glyph.colour + patch[spot] * (1.0F / kBoldestSpots);
    }
    const Patch<float> ink = inkOf(contrasts, glyph.contrast);
    const auto [left, right] = extentOf(ink, &Point::x);
    const auto [top, bottom] = extentOf(ink, &Point::y);
    // Anything low or to one side is an ornament.
    if (bottom - top < 7 || top > 14 || bottom < 16 || left > 17 || right < 15) {
        return std::nullopt;
    }
    const float width = std::max(right - left, GlyphShape::kNarrowest * (bottom - top));
    for (int y = 0; y < GlyphShape::kHeight; ++y) {
        for (int x = 0; x < GlyphShape::kWidth; ++x) {
            glyph.shape.ink[y * GlyphShape::kWidth + x] = blendedAt(
                (left + right - width) / 2 +
                    width * (static_cast<float>(x) + 0.5F) / GlyphShape::kWidth,
                top + (bottom - top) * (static_cast<float>(y) + 0.5F) / GlyphShape::kHeight,
                [&](int column, int row) {
                    return ink[kPatch.indexOf(kPatch.clamped({column, row}))];
                });
        }
    }
    glyph.shape = glyph.shape.normalised();
    return glyph;
}

} // namespace

TileSample sampleTile(const Picture& picture, const Square& square) {
    const Patch<Colour> patch = patchOf(picture, square);
    // A wide bevel reaches into the band, but leaves the middle flat.
    const Colour middle =
        middleColour(patch, 2 * kRim + 1, kPatch.width / 2, [](Point) { return true; });
    int unlike = 0;
    for (int spot = 0; spot < kPatch.tileCount(); ++spot) {
        unlike += isInside(kPatch.pointOf(spot), 2 * kRim + 1) &&
                          distance(patch[spot], middle) > kFaintestInk
                      ? 1
                      : 0;
    }
    if (unlike < 8) {
        return {groundOf(patch, middle)};
    }
    const Colour ground = middleColour(patch, kRim + 1, kRim + 3, [](Point spot) {
        return spot.x < kRim + 3 || spot.x >= kPatch.width - kRim - 3;
    });
    const std::optional<TileGlyph> glyph = glyphOf(patch, ground);
    TileGround look = groundOf(patch, ground);
    look.shading = glyph ? 0 : look.shading;
    return {look, glyph};
}

} // namespace surefoot::mines
