#include "mines/rules/keys.h"
#include "mines/rules/measures.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <map>

namespace surefoot::mines {
namespace {

TEST(Levels, HaveTheirSizes) {
    EXPECT_EQ(sizeOf(Level::Easy), (BoardSize{{6, 12}, 10}));
    EXPECT_EQ(sizeOf(Level::Medium), (BoardSize{{10, 20}, 35}));
    EXPECT_EQ(sizeOf(Level::Hard), (BoardSize{{13, 27}, 75}));
    EXPECT_EQ(sizeOf(Level::Beginner), (BoardSize{{9, 9}, 10}));
    EXPECT_EQ(sizeOf(Level::Beginner8x8), (BoardSize{{8, 8}, 10}));
    EXPECT_EQ(sizeOf(Level::Intermediate), (BoardSize{{16, 16}, 40}));
    EXPECT_EQ(sizeOf(Level::Expert), (BoardSize{{30, 16}, 99}));
    EXPECT_EQ(sizeOf(Level::Hard, true), (BoardSize{{27, 13}, 75}));
    EXPECT_EQ(sizeOf(Level::Expert, true), sizeOf(Level::Expert));
}

TEST(MostMines, LeavesRoomForTheFirstDig) {
    EXPECT_EQ(mostMines({9, 9}, FirstClick::Opening), 72);
    EXPECT_EQ(mostMines({9, 9}, FirstClick::Opening, {0, 0}), 77);
    EXPECT_EQ(mostMines({9, 9}, FirstClick::Safe), 80);
    EXPECT_EQ(mostMines({1, 10}, FirstClick::Opening), 7);
    EXPECT_EQ(mostMines({2, 2}, FirstClick::Opening), 0);
}

TEST(RandomLayout, KeepsItsPromiseWithEveryCountAndStart) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const Grid grid{1 + random.below(6), 1 + random.below(6)};
        const int start = random.below(grid.tileCount());
        const auto rule = round % 2 == 0 ? FirstClick::Opening : FirstClick::Safe;
        const int most = mostMines(grid, rule, grid.pointOf(start));
        const int mines = round % 3 == 0 ? most : random.below(most + 1);
        const Layout layout = randomLayout({grid, mines}, grid.pointOf(start), rule, random);
        int found = 0;
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            int number = 0;
            for (const int other : test::touching(grid, tile)) {
                number += layout.hasMine(other) ? 1 : 0;
            }
            ASSERT_EQ(layout.number(tile), number);
            found += layout.hasMine(tile) ? 1 : 0;
        }
        ASSERT_EQ(found, mines);
        ASSERT_FALSE(layout.hasMine(start));
        ASSERT_TRUE(rule == FirstClick::Safe || layout.number(start) == 0);
    }
}

TEST(RandomLayout, IsUniform) {
    Random random(2);
    std::map<int, int> seen;
    for (int round = 0; round < 56'000; ++round) {
        const Layout layout = randomLayout({{3, 3}, 3}, {1, 0}, FirstClick::Safe, random);
        int mask = 0;
        for (int tile = 0; tile < 9; ++tile) {
            mask |= (layout.hasMine(tile) ? 1 : 0) << tile;
        }
        ++seen[mask];
    }
    ASSERT_EQ(seen.size(), 56U);
    for (const auto& [mask, count] : seen) {
        EXPECT_NEAR(count, 1000, 130) << mask;
    }
}

TEST(Bbbv, IsTheDigsOfAPlayerWhoOpensZerosFirst) {
    Random random(3);
    for (int round = 0; round < 1000; ++round) {
        const Layout layout = test::randomSample(random, 9).layout;
        Game game(layout);
        for (const bool zerosOnly : {true, false}) {
            for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
                if (!layout.hasMine(tile) && (!zerosOnly || layout.number(tile) == 0)) {
                    game.apply({Action::Dig, layout.grid().pointOf(tile)});
                }
            }
        }
        ASSERT_EQ(bbbv(layout), std::ssize(game.moves()));
    }
}

} // namespace
} // namespace surefoot::mines
