#pragma once

#include <array>

namespace surefoot::mines {

/// The ink of a figure, from 0 to 1, stretched over the box that holds it. The box of a narrow one
/// is widened, so that a 1 stays narrow.
struct GlyphShape {
    static constexpr int kWidth = 12;
    static constexpr int kHeight = 16;
    static constexpr float kNarrowest = 0.6F;

    std::array<float, std::size_t{kWidth} * kHeight> ink{};

    /// With a mean of 0 and a length of 1.
    GlyphShape normalised() const;
    /// From -1 to 1, for two that are normalised.
    float likeness(const GlyphShape& other) const;
};

/// The kinds of shape. Those from 1 to 8 are the digits.
constexpr int kQuestionGlyph = 0;
constexpr int kFlagGlyph = 9;
constexpr int kGlyphKinds = 10;

/// The likeness of a normalised shape to each kind, as that is best written with a plain pen.
std::array<float, kGlyphKinds> likenessesOf(const GlyphShape& shape);

} // namespace surefoot::mines
