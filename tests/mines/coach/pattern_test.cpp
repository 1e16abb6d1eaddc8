#include "mines/coach/argument.h"
#include "mines/coach/pattern.h"
#include "support/boards.h"

#include <gtest/gtest.h>
#include <map>

namespace surefoot::mines {
namespace {

struct Drawn {
    Pattern pattern;
    /// Numbers, `#` for a tile that stays in doubt, `S` and `M` for those that are decided, `F` for
    /// a known mine, and `-` for a tile that is known to be safe.
    test::Rows rows;
};

std::vector<Drawn> catalogue() {
    using enum Pattern;
    return {{OneOne, {"##S", "11-"}},
            {OneOnePlus, {"##S", "11S", "--S"}},
            {OneTwo, {"##M", "12-"}},
            {OneTwoPlus, {"##M", "14M", "--M"}},
            {OneTwoC, {"S##M", "-12-"}},
            {OneTwoCPlus, {"S##M", "-14M", "---M"}},
            {OneTwoOne, {"SMSMS", "-121-"}},
            {OneTwoTwoOne, {"SSMMSS", "-1221-"}},
            {ReducedOneOne, {"##S", "12F"}},
            {ReducedOneTwo, {"##M", "23-", "F--"}},
            {ReducedOneTwoOne, {"SMSMS", "-232-", "--F--"}},
            {Hole1, {"SSS", "#1#", "-1-"}},
            {Hole2, {"SSS", "-1-", "#1#", "-1-"}},
            {Hole3, {"SSS", "-1S", "-##", "-1-"}},
            {Triangle1, {"SSS", "#1#", "#1-"}},
            {Triangle2, {"SSS", "#1#", "#2-", "M--"}},
            {Triangle3, {"SSS", "#2#", "#3-", "M--"}},
            {Triangle4, {"S##M", "S24-", "S#-M"}},
            {Triangle5, {"SSS", "-1-", "#2#", "M--"}},
            {Corner131, {"S##M", "-13#", "--1#", "---S"}},
            {Corner222, {"M##S", "-22#", "--2#", "---M"}},
            {SplitTwo, {"SSS-SSS", "S1#-#1S", "SS#2#SS"}},
            {TShape, {"M##S", "-32S", "#1##", "--1-"}},
            {DependencyChain, {"S#S####S", "S122-21S", "S#S####S"}}};
}

test::Rows turnedRows(const test::Rows& rows, int turn) {
    test::Rows out = rows;
    if (turn >= 4) {
        out.assign(rows[0].size(), std::string(rows.size(), ' '));
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < rows[y].size(); ++x) {
                out[x][y] = rows[y][x];
            }
        }
    }
    if (turn % 4 >= 2) {
        std::ranges::reverse(out);
    }
    for (std::string& row : out) {
        row = turn % 2 == 1 ? std::string(row.rbegin(), row.rend()) : row;
    }
    return out;
}

/// The names of the shortest proofs of all that the drawing decides.
std::vector<Naming> namesIn(const test::Rows& rows) {
    const Grid grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Position position({grid, 5});
    std::map<char, std::vector<int>> tiles;
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const char sign = rows[tile / grid.width][tile % grid.width];
        const bool isNumber = sign >= '0' && sign <= '8';
        tiles[isNumber ? '0' : sign].push_back(tile);
        if (isNumber) {
            position.open(tile, sign - '0');
        }
    }
    const ProvedTiles proved(position, tiles['F'], tiles['-']);
    Budget budget(kDefaultBudget);
    Argument argument(proved, budget);
    const Deduction all = argument.deductionFrom(tiles['0'], false);
    EXPECT_EQ(all.safe, tiles['S']);
    EXPECT_EQ(all.mines, tiles['M']);
    std::vector<Naming> names;
    for (const char sign : {'S', 'M'}) {
        for (const int tile : tiles[sign]) {
            const std::vector<int> clues = argument.shortened(tiles['0'], false, tile);
            const std::vector<Deduction> pairs = deduceFromPairs(clues, proved);
            names.push_back(nameOf(
                clues.size() == 2 ? pairs.at(0) : argument.deductionFrom(clues, false), proved));
        }
    }
    return names;
}

TEST(Pattern, EveryShapeHasItsNameInEveryTurnAndMirror) {
    for (const Drawn& drawn : catalogue()) {
        for (int turn = 0; turn < 8; ++turn) {
            SCOPED_TRACE(drawn.rows[0] + '/' + drawn.rows[1] + " turn " + std::to_string(turn));
            const std::vector<Naming> names = namesIn(turnedRows(drawn.rows, turn));
            const auto shortest = std::ranges::min_element(
                names, {}, [](const Naming& name) { return name.idea.family; });
            EXPECT_EQ(shortest->idea, ideaOf(drawn.pattern));
        }
    }
}

TEST(Pattern, AReductionSaysWhatWasSubtracted) {
    const Naming naming = namesIn({"SMSMS", "-233-", "--F-F"}).front();
    ASSERT_EQ(naming.idea.pattern, Pattern::ReducedOneTwoOne);
    std::map<int, int> subtracted;
    for (const Naming::Number& number : naming.numbers) {
        subtracted[number.tile] = number.subtracted;
    }
    EXPECT_EQ(subtracted, (std::map<int, int>{{6, 1}, {7, 1}, {8, 2}}));
}

} // namespace
} // namespace surefoot::mines
