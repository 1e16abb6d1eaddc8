#include "mines/coach/hint.h"
#include "mines/coach/redraw.h"
#include "mines/player/player.h"
#include "mines/rules/keys.h"
#include "mines/solver/generator.h"
#include "mines/speed/fewest_clicks.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/proof_check.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

class OtherGrid : public testing::TestWithParam<GridKind> {
protected:
    static Grid smallGrid(Random& random, int spread) {
        const int least = shortestSideOf(GetParam());
        return {least + random.below(spread + 1 - least), least + random.below(spread + 1 - least),
                GetParam()};
    }
};

TEST_P(OtherGrid, HasTheNeighboursOfTheBruteForce) {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        const Grid grid = smallGrid(random, 7);
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            std::vector<int> found;
            grid.forEachNeighbour(tile, [&](int other) { found.push_back(other); });
            ASSERT_EQ(found, test::touching(grid, tile));
        }
    }
    const auto [width, height] = Grid{4, 5, GetParam()};
    EXPECT_EQ(width * height, 20);
}

TEST_P(OtherGrid, HasExactOddsAndHintsThatProveTheirStep) {
    Random random(2);
    Analyzer analyzer;
    int longProofs = 0;
    for (int round = 0; round < 1200; ++round) {
        const Grid grid = smallGrid(random, 5);
        const auto [layout, position] =
            test::scatteredSample(random, {grid, grid.tileCount() * 3 / 10}, 20 + random.below(40));
        const test::Enumeration truth = test::enumerate(position);
        const Odds odds = analyzer.analyze(position).value();
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (!position.isOpen(tile)) {
                ASSERT_NEAR(odds.tiles[tile].mineChance, truth.chance(tile), 1e-9) << round;
                ASSERT_EQ(odds.tiles[tile].fact == Fact::Safe, truth.isSafe(tile)) << round;
            }
        }
        if (const std::optional<Hint> hint = findHint(position, odds, {});
            hint && hint->kind != Hint::Kind::Guess) {
            ASSERT_TRUE(hint->kind == Hint::Kind::Open ? truth.isSafe(hint->tile)
                                                       : truth.isMine(hint->tile));
            ASSERT_EQ(test::faultInProof(*hint, position), "") << round;
            longProofs += hint->clues.size() > 1 ? 1 : 0;
        } else {
            ASSERT_FALSE(odds.hasSafeTile()) << round;
        }
    }
    EXPECT_GT(longProofs, 5);
}

TEST_P(OtherGrid, GivesBoardsThatTheBruteForceClears) {
    Random random(3);
    int made = 0;
    for (int round = 0; round < 40; ++round) {
        const Grid grid =
            round % 4 == 0 ? smallGrid(random, 5) : Grid{5 + random.below(2), 5, GetParam()};
        const Point start = grid.pointOf(random.below(grid.tileCount()));
        const int mines = grid.tileCount() * (15 + random.below(20)) / 100;
        if (const std::optional<Board> board =
                generate({{grid, mines}, start}, Random(round), {}, {100'000})) {
            ++made;
            ASSERT_EQ(board->layout.mineCount(), mines);
            ASSERT_TRUE(board->layout.isZero(grid.indexOf(start)));
            ASSERT_TRUE(test::solvableByEnumeration(board->layout)) << round;
            ASSERT_TRUE(wins(board->layout));
            Layout free = board->layout;
            free.setStart({});
            Game game(free);
            for (const Move& move : fewestClicks(free).moves) {
                game.apply(move);
            }
            ASSERT_EQ(game.phase(), Phase::Won);
        }
    }
    EXPECT_GT(made, 20);
}

TEST_P(OtherGrid, EstimatesProveNothingFalse) {
    Random random(4);
    for (const Grid grid : {Grid{25, 24, GetParam()}, {4, 70, GetParam()}}) {
        const auto [layout, position] =
            test::scatteredSample(random, {grid, grid.tileCount() / 3}, 30);
        const Odds odds = Analyzer().analyze(position, Budget(10)).value();
        ASSERT_FALSE(odds.exact);
        double expected = 0;
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            ASSERT_NE(odds.tiles[tile].fact, layout.hasMine(tile) ? Fact::Safe : Fact::Mine);
            expected += odds.tiles[tile].mineChance;
        }
        EXPECT_NEAR(expected, layout.mineCount(), 1);
    }
}

TEST_P(OtherGrid, ForgivesAGuessWithoutChangingANumber) {
    Random random(5);
    int forgiven = 0;
    for (int round = 0; round < 200; ++round) {
        const Grid grid{6, 5, GetParam()};
        auto [layout, position] = test::scatteredSample(random, {grid, 11}, 15);
        const int dig = random.below(grid.tileCount());
        if (!layout.hasMine(dig)) {
            continue;
        }
        const std::vector<int> tiles =
            redrawToForgive(layout, position, grid.pointOf(dig), random, Budget(kDefaultBudget));
        for (const int tile : tiles) {
            layout.setMine(tile, !layout.hasMine(tile));
        }
        forgiven += tiles.empty() ? 0 : 1;
        ASSERT_EQ(layout.hasMine(dig), tiles.empty());
        ASSERT_EQ(layout.mineCount(), 11);
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            ASSERT_TRUE(!position.isOpen(tile) ||
                        (!layout.hasMine(tile) && layout.number(tile) == position.number(tile)));
        }
    }
    EXPECT_GT(forgiven, 10);
}

INSTANTIATE_TEST_SUITE_P(Grids, OtherGrid,
                         testing::Values(GridKind::Hex, GridKind::Torus, GridKind::Knight),
                         [](const auto& each) {
                             return std::string(keyOf(kGridKeys, each.param));
                         });

} // namespace
} // namespace surefoot::mines
