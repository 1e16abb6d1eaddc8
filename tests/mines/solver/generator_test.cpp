#include "mines/rules/measures.h"
#include "mines/solver/generator.h"
#include "mines/solver/proof.h"
#include "mines/solver/workable_mines.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <numeric>

namespace surefoot::mines {
namespace {

void expectSound(const std::optional<Board>& board, const BoardRequest& request) {
    ASSERT_TRUE(board && board->grade);
    EXPECT_EQ(board->layout.size(), request.size);
    EXPECT_EQ(board->layout.start(), request.start);
    EXPECT_TRUE(board->layout.isZero(request.size.grid.indexOf(request.start)));
    EXPECT_EQ(prove(board->layout), board->grade);
}

TEST(Generator, MakesEveryGradeAtEveryLevelAndBeyond) {
    std::vector<BoardSize> sizes{{{30, 16}, 150}, {{60, 60}, 700}};
    for (int level = 0; level < static_cast<int>(Level::Custom); ++level) {
        sizes.push_back(*sizeOf(static_cast<Level>(level)));
    }
    for (const BoardSize size : sizes) {
        for (const auto& [grade, key] : std::span(kGradeKeys).subspan(1)) {
            const BoardRequest request{.size = size, .start = {0, 0}, .grade = grade};
            const std::optional<Board> board = generate(request, Random(1));
            ASSERT_NO_FATAL_FAILURE(expectSound(board, request)) << key;
            EXPECT_EQ(board->grade, grade);
        }
    }
    EXPECT_FALSE(generate({.size = {{40, 40}, 0}, .grade = Logic::Chain}, Random(1)));
}

TEST(Generator, AtEveryLevelGivesTheFirstSolvableOfItsRandomBoards) {
    Random starts(21);
    for (int level = 0; level < static_cast<int>(Level::Custom); ++level) {
        for (int seed = 0; seed < 30; ++seed) {
            const BoardSize size = *sizeOf(static_cast<Level>(level), seed % 2 == 0);
            const Point start =
                size.grid.pointOf(seed < 2 ? 0 : starts.below(size.grid.tileCount()));
            Random random(seed);
            Layout drawn = randomLayout(size, start, FirstClick::Opening, random);
            while (!prove(drawn)) {
                drawn = randomLayout(size, start, FirstClick::Opening, random);
            }
            ASSERT_EQ(generate({size, start}, Random(seed))->layout, drawn);
        }
    }
}

TEST(Generator, AboutOneExpertBoardInSevenIsSolvable) {
    Random random(22);
    int solvable = 0;
    for (int round = 0; round < 4000; ++round) {
        solvable +=
            prove(randomLayout({{30, 16}, 99}, {3, 3}, FirstClick::Opening, random)) ? 1 : 0;
    }
    EXPECT_GT(solvable, 400);
    EXPECT_LT(solvable, 720);
}

TEST(Generator, SmallBoardsOfAnyDensityAreSolvableByEnumeration) {
    Random random(23);
    for (int round = 0; round < 400; ++round) {
        const Grid grid{4 + random.below(5), 4 + random.below(4)};
        const Point start = grid.pointOf(random.below(grid.tileCount()));
        const int mines = random.below(mostMines(grid, FirstClick::Opening, start) * 2 / 3);
        const BoardRequest request{{grid, mines}, start};
        const std::optional<Board> board = generate(request, Random(round));
        expectSound(board, request);
        ASSERT_TRUE(board && test::solvableByEnumeration(board->layout)) << round;
    }
}

TEST(Generator, RepairsDenseAndLargeBoardsIntoRealPuzzles) {
    for (const BoardSize size : {BoardSize{{30, 16}, 130}, BoardSize{{30, 16}, 170},
                                 BoardSize{{30, 16}, 200}, BoardSize{{100, 100}, 2700}}) {
        double ours = 0;
        double random = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Point start = size.grid.pointOf(seed * 11);
            const std::optional<Board> board = generate({size, start}, Random(seed));
            ASSERT_NO_FATAL_FAILURE(expectSound(board, {size, start}));
            ours += bbbv(board->layout);
            random += bbbv(generate({size, start, Mode::Classic}, Random(seed))->layout);
        }
        EXPECT_GT(ours / random, 0.7) << size.mines;
    }
}

TEST(Generator, MakesTheOddShapes) {
    for (const BoardSize size :
         {BoardSize{{1, 1}, 0}, BoardSize{{1, 20}, 4}, BoardSize{{20, 1}, 4}, BoardSize{{9, 9}, 0},
          BoardSize{{9, 9}, 72}, BoardSize{{20, 2}, 6}, BoardSize{{1000, 1000}, 200'000}}) {
        const BoardRequest request{size, size.grid.centre()};
        expectSound(generate(request, Random(1)), request);
    }
}

TEST(Generator, GivesUpWhereNoBoardExists) {
    // On two rows, a column with one mine is always a coin flip.
    EXPECT_FALSE(generate({{{200, 2}, 51}, {0, 0}}, Random(1)));
    EXPECT_FALSE(generate({{{9, 9}, 73}, {4, 4}}, Random(1)));
}

TEST(Generator, ReportsEachPercentUntilItGivesUp) {
    std::vector<int> heard;
    const SearchLimit limit{2'000'000, [&](int percent) { heard.push_back(percent); }};
    EXPECT_FALSE(generate({{{100, 100}, 7000}, {50, 50}}, Random(1), {}, limit));
    std::vector<int> all(100);
    std::iota(all.begin(), all.end(), 1);
    EXPECT_EQ(heard, all);
}

TEST(Generator, ALimitDecidesWhetherABoardIsFoundButNotWhich) {
    const BoardRequest request{{{30, 16}, 380}, {15, 8}};
    std::array<int, 2> seen{};
    for (int seed = 0; seed < 20; ++seed) {
        const std::optional<Board> board = generate(request, Random(seed), {}, {30'000});
        ++seen[board ? 1 : 0];
        EXPECT_TRUE(!board || board->layout == generate(request, Random(seed))->layout);
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 0);
}

TEST(Generator, TheCountOfferedAfterARefusalGivesBoardsFromAnyStart) {
    Random random(24);
    for (const BoardSize size :
         {BoardSize{{100, 100}, 7000}, BoardSize{{50, 50}, 2000}, BoardSize{{1000, 2}, 501},
          BoardSize{{10, 2}, 5}, BoardSize{{4, 4}, 15}}) {
        const BoardSize fewer{size.grid, findWorkableMines({size, size.grid.centre()})};
        EXPECT_TRUE(fewer.mines > 0 && fewer.mines < size.mines) << size.mines;
        for (int seed = 100; seed < 110; ++seed) {
            const BoardRequest request{fewer,
                                       size.grid.pointOf(random.below(size.grid.tileCount()))};
            expectSound(generate(request, Random(seed)), request);
        }
    }
    EXPECT_EQ(findWorkableMines({.size = {{9, 9}, 1}, .grade = Logic::Chain}), 1);
    EXPECT_EQ(findWorkableMines({.size = {{9, 9}, 80}, .mode = Mode::Classic}), 72);
}

TEST(Generator, StopsWhenAsked) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(generate({{{30, 16}, 99}, {4, 4}}, Random(1), stop.get_token()));
}

} // namespace
} // namespace surefoot::mines
