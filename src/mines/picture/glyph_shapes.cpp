#include "mines/picture/glyph_shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <vector>

namespace surefoot::mines {
namespace {

/// The strokes of a way to write a glyph. Two digits are a point, across and down, from 0 to 8.
struct Writing {
    int kind = 0;
    std::string_view strokes;
};

constexpr auto kWritings = std::to_array<Writing>({
    {1, "4048"},
    {1, "325058"},
    {1, "126068"},
    {1, "116068"},
    {1, "027078"},
    {1, "204048 2868"},
    {1, "114048 1878"},
    {1, "014048 0888"},
    {1, "124048 1878"},
    {1, "024048 0888"},
    {2, "01206081830888"},
    {2, "02114071827416070888"},
    {2, "01107081837425060888"},
    {2, "020120608183088886"},
    {2, "008084040888"},
    {3, "01206081826434 648587682807"},
    {3, "0201206081826434 64858768280706"},
    {3, "10507172545434 5485866808"},
    {3, "0070818374 3474 7485877808"},
    {3, "008033638587682807"},
    {3, "00808808 1484"},
    {3, "02114071725333 53748677481706"},
    {4, "686050050686"},
    {4, "6860500585 3888"},
    {4, "6860500585"},
    {4, "68600686"},
    {4, "30040585 6268"},
    {4, "200484 6068"},
    {4, "000484 8088"},
    {4, "000585 7078"},
    {5, "70101433638587682807"},
    {5, "8010043363858668481706"},
    {5, "8000047485877808"},
    {5, "800004848808"},
    {6, "70301103061748688785633304"},
    {6, "8160201103061748778685734305"},
    {6, "701001071878878574 0474"},
    {6, "5004061748778685734314"},
    {6, "800008888404"},
    {7, "008028"},
    {7, "00808138"},
    {7, "020080824648"},
    {7, "008088"},
    {8, "206071726424121120 2405072868878564"},
    {8, "206081826424020120 2405072868878564"},
    {8, "107081837414030110 1405071878878574"},
    {8, "0080880800 0484"},
    {kQuestionGlyph, "01206081824445 4848"},
    {kQuestionGlyph, "0211407182734546 4848"},
    {kFlagGlyph, "0008 008204 1113 2262"},
    {kFlagGlyph, "1018 108214 2123 3262 0838"},
    {kFlagGlyph, "5057 500254 2242 3143 1888 2777"},
    {kFlagGlyph, "3037 308234 4262 4143 0868 1757"},
    {kFlagGlyph, "0008 00808404 0181 0282 0383"},
});

struct Dot {
    float x = 0;
    float y = 0;
};

float distanceToStroke(Dot dot, Dot from, Dot to) {
    const Dot along{to.x - from.x, to.y - from.y};
    const float share = std::clamp(((dot.x - from.x) * along.x + (dot.y - from.y) * along.y) /
                                       std::max(1e-6F, along.x * along.x + along.y * along.y),
                                   0.0F, 1.0F);
    return std::hypot(dot.x - from.x - share * along.x, dot.y - from.y - share * along.y);
}

/// `pen` holds its two radii, in the cells of a shape.
GlyphShape written(std::string_view strokes, Dot pen) {
    const auto dotAt = [&](std::size_t place) {
        const auto spread = [&](char digit, float side, float radius) {
            return 1 + (side / radius - 2) * static_cast<float>(digit - '0') / 8;
        };
        return Dot{spread(strokes[place], GlyphShape::kWidth, pen.x),
                   spread(strokes[place + 1], GlyphShape::kHeight, pen.y)};
    };
    GlyphShape shape;
    for (std::size_t place = 0; place + 3 < strokes.size(); place += 2) {
        if (strokes[place + 2] == ' ') {
            ++place;
            continue;
        }
        for (int y = 0; y < GlyphShape::kHeight; ++y) {
            for (int x = 0; x < GlyphShape::kWidth; ++x) {
                const float away = distanceToStroke({(static_cast<float>(x) + 0.5F) / pen.x,
                                                     (static_cast<float>(y) + 0.5F) / pen.y},
                                                    dotAt(place), dotAt(place + 2));
                float& ink = shape.ink[y * GlyphShape::kWidth + x];
                ink = std::max(ink, std::clamp(0.5F + (1 - away) * pen.y / 2, 0.0F, 1.0F));
            }
        }
    }
    return shape.normalised();
}

} // namespace

GlyphShape GlyphShape::normalised() const {
    GlyphShape shape = *this;
    const float mean = std::reduce(ink.begin(), ink.end()) / static_cast<float>(ink.size());
    std::ranges::for_each(shape.ink, [&](float& value) { value -= mean; });
    const float length = std::sqrt(std::max(1e-6F, shape.likeness(shape)));
    std::ranges::for_each(shape.ink, [&](float& value) { value /= length; });
    return shape;
}

float GlyphShape::likeness(const GlyphShape& other) const {
    return std::transform_reduce(ink.begin(), ink.end(), other.ink.begin(), 0.0F);
}

std::array<float, kGlyphKinds> likenessesOf(const GlyphShape& shape) {
    static const auto kWritten = [] {
        std::vector<std::pair<int, GlyphShape>> shapes;
        for (const Writing& writing : kWritings) {
            for (const Dot pen : {Dot{0.9F, 0.9F},
                                  {1.4F, 1.3F},
                                  {1.9F, 1.7F},
                                  {2.4F, 2.2F},
                                  {1.5F, 0.8F},
                                  {2.1F, 1}}) {
                shapes.emplace_back(writing.kind, written(writing.strokes, pen));
            }
        }
        return shapes;
    }();
    std::array<float, kGlyphKinds> best{};
    for (const auto& [kind, model] : kWritten) {
        best[kind] = std::max(best[kind], shape.likeness(model));
    }
    return best;
}

} // namespace surefoot::mines
