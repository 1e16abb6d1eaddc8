#include "mines/rules/measures.h"
#include "mines/rules/replay.h"
#include "support/boards.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

/// The digs that are still needed, by digging: every zero first, and then what is left.
int digsToClear(Game game) {
    const std::size_t before = game.moves().size();
    for (const bool zeros : {true, false}) {
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            if (!game.layout()->hasMine(tile) && game.layout()->isZero(tile) == zeros) {
                game.apply({Action::Dig, game.grid().pointOf(tile)});
            }
        }
    }
    return static_cast<int>(game.moves().size() - before);
}

TEST(Measures, SolvedIsThe3bvLessTheDigsStillNeeded) {
    Random random(8);
    for (int round = 0; round < 500; ++round) {
        Layout layout = test::randomSample(random, 9).layout;
        layout.setStart(std::nullopt);
        Game game(layout);
        for (int digs = random.below(12); digs > 0; --digs) {
            if (const int tile = random.below(layout.grid().tileCount()); !layout.hasMine(tile)) {
                game.apply({Action::Dig, layout.grid().pointOf(tile)});
            }
        }
        ASSERT_EQ(measureBoard(layout, game.position()).solved, bbbv(layout) - digsToClear(game));
    }
}

TEST(Measures, NoRateDividesByZero) {
    const Measures instant{.time = 0, .bbbv = 1, .solved = 1, .clicks = 1};
    EXPECT_FALSE(instant.bbbvPerSecond());
    EXPECT_EQ(instant.efficiency(), 100);
    EXPECT_FALSE((Measures{500, 9, 0, 1}.estimatedTime()));
    const Measures lost{.time = 4000, .bbbv = 30, .solved = 10, .clicks = 8};
    EXPECT_EQ(lost.bbbvPerSecond(), 2.5);
    EXPECT_EQ(lost.efficiency(), 125);
    EXPECT_EQ(lost.estimatedTime(), 12'000);
    EXPECT_EQ(lost.percentDone(), 33);
}

TEST(Measures, AFlagThatStopsAFloodLeavesItsOpeningUnsolved) {
    Game game(test::layoutOf({"....*"}), Flooding::SparesFlags);
    game.apply({Action::Flag, {2, 0}});
    game.apply({Action::Dig, {0, 0}});
    EXPECT_EQ(test::rowsOf(game.after(2).position()), test::Rows{"00F.."});
    EXPECT_EQ(measureBoard(*game.layout(), game.position()).solved, 0);
}

TEST(Replay, ThePointerRestsAndThenGlides) {
    const std::vector<PointerSample> trail{{0, {0, 0}}, {1000, {80, -80}}, {1020, {100, 0}}};
    EXPECT_EQ(pointerAt(trail, 900), (Point{0, 0}));
    EXPECT_EQ(pointerAt(trail, 960), (Point{40, -40}));
    EXPECT_EQ(pointerAt(trail, 1010), (Point{90, -40}));
    EXPECT_EQ(pointerAt(trail, 5000), (Point{100, 0}));
    EXPECT_FALSE(pointerAt({}, 0));
}

} // namespace
} // namespace surefoot::mines
