#include "mines/rules/measures.h"
#include "mines/speed/fewest_clicks.h"
#include "mines/speed/wasted_clicks.h"
#include "mines/speed/zini.h"
#include "support/boards.h"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

Layout anyLayout(Random& random, Grid grid, int mines) {
    Layout layout = randomLayout({grid, mines}, grid.pointOf(random.below(grid.tileCount())),
                                 FirstClick::Safe, random);
    layout.setStart(std::nullopt);
    return layout;
}

/// Every click of them does something, and the last wins.
bool clears(Layout layout, const std::vector<Move>& moves) {
    layout.setStart(std::nullopt);
    const Game game = Replay{.layout = layout, .clicks = moves}.played();
    return game.phase() == Phase::Won && game.moves().size() == moves.size();
}

/// Tries every click in every position, by the rules alone.
std::size_t fewestByPlaying(const Layout& layout) {
    std::set<test::Rows> seen;
    for (std::vector<Game> games{Game(layout)};;) {
        for (const Game& game : std::exchange(games, {})) {
            for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
                Game next = game;
                next.apply({layout.hasMine(tile)
                                ? Action::Flag
                                : (game.position().isOpen(tile) ? Action::Chord : Action::Dig),
                            game.grid().pointOf(tile)});
                if (next.phase() == Phase::Won) {
                    return next.moves().size();
                }
                if (seen.insert(test::rowsOf(next.position())).second) {
                    games.push_back(std::move(next));
                }
            }
        }
    }
}

/// Tries every set of numbers to chord.
int fewestByChoosing(const Layout& layout) {
    const Grid grid = layout.grid();
    std::vector<std::uint64_t> around(grid.tileCount());
    std::uint64_t zeros = 0;
    std::uint64_t mines = 0;
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        around[tile] = 1ULL << tile;
        grid.forEachNeighbour(tile, [&](int other) { around[tile] |= 1ULL << other; });
        (layout.hasMine(tile) ? mines : zeros) |=
            layout.number(tile) == 0 || layout.hasMine(tile) ? 1ULL << tile : 0;
    }
    const std::uint64_t safe = ((1ULL << grid.tileCount()) - 1) & ~mines;
    const std::uint64_t numbers = safe & ~zeros;
    int fewest = grid.tileCount();
    for (std::uint64_t chords = numbers;; chords = (chords - 1) & numbers) {
        int clicks = std::popcount(chords);
        std::uint64_t reached = 0;
        for (std::uint64_t left = chords | zeros; left != 0; ++clicks) {
            for (std::uint64_t next = left & -left; next != 0; next = left & reached) {
                reached |= around[std::countr_zero(next)];
                left &= ~(next & -next);
            }
        }
        fewest = std::min(fewest,
                          clicks + std::popcount(reached & mines) + std::popcount(safe & ~reached));
        if (chords == 0) {
            return fewest;
        }
    }
}

Layout transposedAndMirrored(const Layout& layout) {
    const Grid grid = layout.grid();
    Layout other({grid.height, grid.width});
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const Point place = grid.pointOf(tile);
        other.setMine(other.grid().indexOf({grid.height - 1 - place.y, place.x}),
                      layout.hasMine(tile));
    }
    return other;
}

} // namespace

TEST(FewestClicks, AMineInTheMiddleTakesFive) {
    const Layout layout = test::layoutOf({"...", ".*.", "..."});
    EXPECT_EQ(fewestClicks(layout).moves.size(), 5U);
    EXPECT_EQ(humanZiniMoves(layout).size(), 6U);
    EXPECT_EQ(bbbv(layout), 8);
}

TEST(FewestClicks, NoWayOfPlayingASmallBoardIsShorter) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Grid grid{1 + random.below(4), 1 + random.below(4)};
        const Layout layout = anyLayout(random, grid, random.below(std::min(5, grid.tileCount())));
        const FewestClicks fewest = fewestClicks(layout);
        ASSERT_TRUE(fewest.exact && clears(layout, fewest.moves)) << round;
        ASSERT_EQ(fewest.moves.size(), fewestByPlaying(layout)) << round;
    }
}

TEST(FewestClicks, NoChoiceOfChordsIsCheaper) {
    Random random(2);
    int beatsZini = 0;
    for (int round = 0; round < 600;) {
        const Layout layout =
            anyLayout(random, {3 + random.below(6), 3 + random.below(4)}, 2 + random.below(6));
        int numbers = 0;
        for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
            numbers += layout.hasMine(tile) || layout.isZero(tile) ? 0 : 1;
        }
        if (numbers <= 17) {
            const std::vector<Move> moves = fewestClicks(layout).moves;
            ASSERT_TRUE(clears(layout, moves)) << round;
            ASSERT_EQ(std::ssize(moves), fewestByChoosing(layout)) << round;
            beatsZini += moves.size() < ziniMoves(layout).size() ? 1 : 0;
            ++round;
        }
    }
    EXPECT_GT(beatsZini, 10);
}

// Turned, a board is reduced and swept in quite another order.
TEST(FewestClicks, AnExpertBoardTakesAsManyWhenItIsTurned) {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const Layout layout = randomLayout({{30, 16}, 99}, {4, 4}, FirstClick::Opening, random);
        const FewestClicks fewest = fewestClicks(layout);
        ASSERT_TRUE(fewest.exact && clears(layout, fewest.moves));
        EXPECT_EQ(fewest.moves.front().tile, layout.start());
        EXPECT_EQ(fewest.moves.size(), fewestClicks(transposedAndMirrored(layout)).moves.size())
            << round;
        EXPECT_TRUE(clears(layout, ziniMoves(layout)) && clears(layout, humanZiniMoves(layout)));
    }
}

TEST(FewestClicks, PastTheBudgetItSaysSoAndIsNoWorseThanZini) {
    Random random(4);
    int better = 0;
    for (const std::int64_t work : {0, 1000, 400'000, 3'000'000}) {
        const Layout layout = anyLayout(random, {40, 40}, 330);
        const FewestClicks fewest = fewestClicks(layout, {}, work);
        const std::size_t greedy =
            std::min(ziniMoves(layout).size(), humanZiniMoves(layout).size());
        EXPECT_FALSE(fewest.exact);
        EXPECT_TRUE(clears(layout, fewest.moves));
        EXPECT_LE(fewest.moves.size(), greedy);
        better += fewest.moves.size() < greedy ? 1 : 0;
    }
    EXPECT_GT(better, 0);
}

TEST(WastedClicks, TheRestStillClearTheBoard) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const Layout layout = anyLayout(random, {7, 6}, 6);
        Replay replay{layout, round % 2 == 0 ? Flooding::OpensFlags : Flooding::SparesFlags};
        for (Game game(layout, replay.flooding); !game.isOver();) {
            const Move click{static_cast<Action>(random.below(5)),
                             layout.grid().pointOf(random.below(42))};
            if (std::ranges::none_of(tilesTriedBy(click, game.position()),
                                     [&](int tile) { return layout.hasMine(tile); })) {
                game.apply(replay.clicks.emplace_back(click));
            }
        }
        const std::vector<std::size_t> wasted = wastedClicks(replay);
        ASSERT_GE(wasted.size(), replay.clicks.size() - replay.played().moves().size());
        for (std::size_t gone = 0; gone < wasted.size(); ++gone) {
            replay.clicks.erase(replay.clicks.begin() +
                                static_cast<std::ptrdiff_t>(wasted[gone] - gone));
        }
        ASSERT_EQ(replay.played().phase(), Phase::Won) << round;
        EXPECT_TRUE(wastedClicks(replayOfMoves(layout, fewestClicks(layout).moves, 100)).empty());
    }
}
