#pragma once

#include "mines/picture/glyph_shapes.h"
#include "mines/picture/picture.h"

#include <optional>

namespace surefoot::mines {

/// What a tile looks like apart from any figure on it.
struct TileGround {
    Colour colour;
    /// How much brighter its left rim is than its right, which tells a raised tile.
    float relief = 0;

    /// How much brighter the rim is than the face, which tells a tile with an outline.
    float rim = 0;
    /// How much brighter the upper left of the face is than the lower right, on a blank tile.
    float shading = 0;

    float distanceTo(const TileGround& other) const {
        return std::hypot(distance(colour, other.colour),
                          std::hypot(0.3F * (relief - other.relief), 0.25F * (rim - other.rim)),
                          0.6F * (shading - other.shading));
    }
};

struct TileGlyph {
    /// Normalised.
    GlyphShape shape;
    Colour colour;
    /// Against the ground.
    float contrast = 0;
};

struct TileSample {
    TileGround ground;
    std::optional<TileGlyph> glyph;
};

TileSample sampleTile(const Picture& picture, const Square& square);

} // namespace surefoot::mines
