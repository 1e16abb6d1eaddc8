#include "mines/training/board_order.h"

#include "mines/rules/measures.h"
#include "mines/solver/stalls.h"
#include "support/brute_force.h"
#include "support/players.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

/// Opens and flags all that single numbers prove.
void playSingles(Game& game) {
    const Position& position = game.position();
    for (bool changed = true; std::exchange(changed, false);) {
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            std::vector<int> around;
            game.grid().forEachNeighbour(tile, [&](int other) { around.push_back(other); });
            std::erase_if(around, [&](int other) { return !position.isDiggable(other); });
            const int need =
                position.isOpen(tile) ? position.number(tile) - position.flagsAround(tile) : -1;
            for (const int other : around) {
                if (need == 0 || need == std::ssize(around)) {
                    game.apply(
                        {need == 0 ? Action::Dig : Action::Flag, game.grid().pointOf(other)});
                    changed = !game.isOver();
                }
            }
        }
    }
}

/// The position at each stall. `factsOf` says which tiles are mines there, and which are safe.
template <typename Facts>
std::vector<Position> stallsOf(const Layout& layout, Facts factsOf) {
    std::vector<Position> stalls;
    Game game(layout);
    game.apply({Action::Dig, *layout.start()});
    for (playSingles(game); !game.isOver() && stalls.size() < 100; playSingles(game)) {
        stalls.push_back(game.position());
        const auto factOf = factsOf(game.position());
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            if (game.position().isDiggable(tile) && factOf(tile) != Fact::Unknown) {
                game.apply({factOf(tile) == Fact::Mine ? Action::Flag : Action::Dig,
                            game.grid().pointOf(tile)});
            }
        }
    }
    EXPECT_EQ(game.phase(), Phase::Won);
    return stalls;
}

auto byBruteForce(const Position& position) {
    return [truth = test::enumerate(position)](int tile) {
        return truth.isMine(tile) ? Fact::Mine : truth.isSafe(tile) ? Fact::Safe : Fact::Unknown;
    };
}

auto byOdds(const Position& position) {
    return [odds = *Analyzer().analyze(position)](int tile) { return odds.tiles[tile].fact; };
}

TEST(BoardOrder, StallsAreCountedAsByBruteForce) {
    int most = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const BoardRequest request{{{7, 6}, 9}, {seed % 7, 2}};
        const Layout layout = orderBoard(request, {.stalls = seed % 4}, Random(seed))->layout;
        const auto count = static_cast<int>(stallsOf(layout, byBruteForce).size());
        ASSERT_EQ(countStalls(layout), count) << seed;
        ASSERT_GE(count, seed % 4);
        most = std::max(most, count);
    }
    EXPECT_GT(most, 3);
}

TEST(BoardOrder, HardBoardsHaveTheirStallsAndAClearStart) {
    for (const auto& [size, stalls] :
         {std::pair{*sizeOf(Level::Evil), kEvilStalls},
          {*sizeOf(Level::Expert), 12},
          {*sizeOf(Level::Intermediate), 6},
          {*sizeOf(Level::Easy), stallsForHardBoard(*sizeOf(Level::Easy))}}) {
        for (int seed = 0; seed < 5; ++seed) {
            const Point start{seed, seed};
            const Layout layout =
                orderBoard({size, start}, {.stalls = stalls}, Random(seed))->layout;
            ASSERT_EQ(layout.size(), size);
            ASSERT_TRUE(layout.start() == start && layout.isZero(size.grid.indexOf(start)));
            ASSERT_GE(std::ssize(stallsOf(layout, byOdds)), stalls);
        }
    }
}

TEST(BoardOrder, AnOrderedPatternIsTheHintAtAStall) {
    using enum Pattern;
    for (const Pattern pattern : {OneOne, OneTwoC, OneTwoOne, OneTwoTwoOne, ReducedOneTwo, Hole1,
                                  Triangle2, Corner222, MineCounting, Combinations}) {
        const Layout layout =
            orderBoard({{{16, 16}, 40}, {8, 8}}, {.idea = ideaOf(pattern)}, Random(3))->layout;
        EXPECT_TRUE(std::ranges::any_of(stallsOf(layout, byOdds), [&](const Position& position) {
            return test::hintAt(position)->naming->idea.pattern == pattern;
        })) << numberOf(ideaOf(pattern));
    }
}

TEST(BoardOrder, AnEmptyOrderIsThePlainBoardAndARangeOf3BvIsKept) {
    const BoardRequest request{{{16, 16}, 40}, {3, 3}};
    EXPECT_EQ(orderBoard(request, {}, Random(8))->layout, generate(request, Random(8))->layout);
    for (const int least : {30, 100}) {
        const Layout layout =
            orderBoard(request, {.bbbv = {{least, least + 2}}}, Random(8))->layout;
        EXPECT_TRUE(bbbv(layout) >= least && bbbv(layout) <= least + 2);
        EXPECT_LT(stallsOf(layout, byOdds).size(), 100U);
    }
}

} // namespace
} // namespace surefoot::mines
