#include "mines/coach/shapes.h"

#include <algorithm>
#include <string_view>

namespace surefoot::mines {
namespace {

/// A digit is what a number needs. `#` stays undecided, `S` is proved safe and `M` a mine. `s` is a
/// safe tile that may be gone already, and `o` one that may be there too.
struct Drawing {
    Pattern pattern;
    std::vector<std::string_view> rows;
};

std::vector<Drawing> drawings() {
    using enum Pattern;
    return {
        {TShape, {"M##s", "-32s", "#1##", "--1-"}},
        {OneTwoTwoOne, {"ssMMss", "o1221o", "oo--oo"}},
        {Corner131, {"s##M", "o13#", "o-1#", "-oos"}},
        {Corner222, {"M##s", "-22#", "--2#", "---M"}},
        {SplitTwo, {"sss-sss", "s1#-#1s", "ss#2#ss"}},
        {OneTwoOne, {"sMsMs", "o121o", "o---o"}},
        {Hole2, {"sss", "o1o", "#1#", "-1-"}},
        {Hole1, {"sss", "#1#", "-1-"}},
        {Hole3, {"sss", "o1s", "o##", "-1-"}},
        {Triangle1, {"sss", "#1#", "#1-"}},
        {Triangle2, {"sss", "#1#", "#2-", "M--"}},
        {Triangle3, {"sss", "#2#", "#3-", "M--"}},
        {Triangle4, {"s##M", "s24-", "s#-M"}},
        {Triangle5, {"sss", "o1o", "#2#", "M--"}},
        {OneOne, {"##S", "11-"}},
        {OneOnePlus, {"##S", "11S", "--S"}},
        {OneTwo, {"##M", "12-"}},
        {OneTwoPlus, {"##M", "14M", "--M"}},
        {OneTwoC, {"S##M", "-12-"}},
        {OneTwoCPlus, {"S##M", "-14M", "---M"}},
    };
}

Shape shapeOf(const Drawing& drawing, int turn) {
    using enum Shape::Mark;
    Shape shape{drawing.pattern};
    for (int y = 0; y < std::ssize(drawing.rows); ++y) {
        for (int x = 0; x < std::ssize(drawing.rows[y]); ++x) {
            const char sign = drawing.rows[y][x];
            const Point place = turned({x, y}, turn);
            if (sign >= '1' && sign <= '8') {
                shape.numbers.push_back({place, sign - '0'});
            } else if (sign == '#' || sign == 'M') {
                shape.tiles.push_back({place, sign == 'M' ? Mine : Undecided});
            } else if (sign != '-') {
                shape.tiles.push_back({place, Safe, sign != 'S', sign == 'o'});
            }
        }
    }
    for (Shape::Number& number : shape.numbers) {
        for (int direction = 0; direction < 8; ++direction) {
            const Point place{number.place.x + kRingOffsets[direction].x,
                              number.place.y + kRingOffsets[direction].y};
            const auto tile = std::ranges::find(shape.tiles, place, &Shape::Tile::place);
            number.unopened |= (tile != shape.tiles.end() && !tile->isExtra ? 1 : 0) << direction;
            number.spare |= (tile != shape.tiles.end() && tile->isSpare ? 1 : 0) << direction;
        }
    }
    return shape;
}

constexpr std::pair<Pattern, Pattern> kReductions[] = {
    {Pattern::OneOne, Pattern::ReducedOneOne},
    {Pattern::OneTwo, Pattern::ReducedOneTwo},
    {Pattern::OneTwoOne, Pattern::ReducedOneTwoOne}};

} // namespace

const std::vector<Shape>& shapes() {
    static const std::vector<Shape> kShapes = [] {
        std::vector<Shape> all;
        for (const Drawing& drawing : drawings()) {
            for (int turn = 0; turn < 8; ++turn) {
                all.push_back(shapeOf(drawing, turn));
            }
        }
        return all;
    }();
    return kShapes;
}

std::span<const Shape> turnsOf(Pattern pattern) {
    const auto first = std::ranges::find(shapes(), plainPatternOf(pattern), &Shape::pattern);
    return {first, first + (first == shapes().end() ? 0 : 8)};
}

Pattern plainPatternOf(Pattern pattern) {
    for (const auto& [plain, reduced] : kReductions) {
        pattern = pattern == reduced ? plain : pattern;
    }
    return pattern;
}

Pattern reducedPatternOf(Pattern pattern) {
    for (const auto& [plain, reduced] : kReductions) {
        pattern = pattern == plain ? reduced : pattern;
    }
    return pattern;
}

} // namespace surefoot::mines
