#include "mines/coach/study.h"

#include "mines/coach/redraw.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/players.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

/// After the first dig it reads 1-2-1-2-1 under five covered tiles.
Replay wallWith(const std::vector<Move>& clicks) {
    Replay replay{test::layoutOf({"*.*.*", ".....", ".....", "....."})};
    replay.clicks = {{Action::Dig, {2, 3}}};
    replay.clicks.insert(replay.clicks.end(), clicks.begin(), clicks.end());
    return replay;
}

std::vector<StudiedMove> studied(const Replay& replay) {
    return study(replay, replay.played());
}

TEST(Study, CreditsAStepToTheFirstMoveThatNeededIt) {
    const auto moves =
        studied(wallWith({{Action::Dig, {1, 0}, 4000}, {Action::Dig, {3, 0}, 4300}}));
    ASSERT_EQ(moves.size(), 3U);
    EXPECT_FALSE(moves[0].idea);
    EXPECT_EQ(moves[1].idea->family, Family::OneTwo);
    EXPECT_EQ(moves[1].time.thinking(), 4000);
    EXPECT_EQ(moves[2].idea->family, Family::OneNumber);
}

TEST(Study, IsTheSameForAPlayerWhoNeverFlags) {
    int hard = 0;
    for (int seed = 0; seed < 15; ++seed) {
        std::array<std::vector<std::pair<std::optional<Idea>, Milliseconds>>, 2> credits;
        for (const bool flags : {false, true}) {
            Random random(seed);
            for (const StudiedMove& move :
                 studied(test::playWith({.flags = flags}, {{16, 16}, 50}, random))) {
                credits[flags ? 1 : 0].emplace_back(move.idea, move.time.thinking());
                hard += move.idea && move.idea->family != Family::OneNumber ? 1 : 0;
            }
        }
        ASSERT_EQ(credits[0], credits[1]) << seed;
    }
    EXPECT_GT(hard, 60);
}

TEST(Study, KeepsThinkingApartFromTravelAndPauses) {
    Replay replay = wallWith({{Action::Dig, {1, 0}, 2000}, {Action::Dig, {3, 0}, 90'000}});
    replay.trail = {{0, pointerOn({2, 3})}};
    for (int step = 0; step <= 6; ++step) {
        const Point from = pointerOn({2, 3});
        replay.trail.push_back({1700 + 50 * step, {from.x - step * 9, from.y - step * 28}});
    }
    const auto moves = studied(replay);
    EXPECT_EQ(moves[1].time, (MoveTime{2000, 300, 0}));
    EXPECT_EQ(moves[2].time, (MoveTime{88'000, 0, 88'000}));
}

TEST(Study, CallsItASlipOnlyRightBesideAProvedTile) {
    Replay replay = wallWith({{Action::Dig, {2, 0}, 2000}});
    replay.trail = {{2000, pointerOn({2, 0})}};
    EXPECT_FALSE(studied(replay).back().meant);
    EXPECT_EQ(studied(replay).back().subject, (Point{2, 0}));
    replay.trail[0].place.x += kPointerUnits * 2 / 5;
    EXPECT_EQ(studied(replay).back().meant, (Point{3, 0}));
}

TEST(Strict, MakesEveryNeedlessGuessAMineAndLeavesTheNumbersTrue) {
    Random random(73);
    int punished = 0;
    for (int round = 0; round < 500; ++round) {
        auto [layout, position] = test::randomSample(random, 6);
        const test::Enumeration truth = test::enumerate(position);
        const int dug = random.below(position.grid().tileCount());
        if (position.isOpen(dug) || layout.hasMine(dug)) {
            continue;
        }
        bool anySafe = false;
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            anySafe = anySafe || (!position.isOpen(tile) && truth.isSafe(tile));
        }
        for (const int tile :
             redrawToPunish(layout, position, {dug}, random, Budget(kDefaultBudget))) {
            layout.setMine(tile, !layout.hasMine(tile));
        }
        ASSERT_EQ(layout.hasMine(dug), anySafe && !truth.isSafe(dug)) << round;
        ASSERT_EQ(layout.size(), position.size());
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            ASSERT_TRUE(!position.isOpen(tile) ||
                        (!layout.hasMine(tile) && layout.number(tile) == position.number(tile)));
        }
        punished += layout.hasMine(dug) ? 1 : 0;
    }
    EXPECT_GT(punished, 10);
}

} // namespace
} // namespace surefoot::mines
