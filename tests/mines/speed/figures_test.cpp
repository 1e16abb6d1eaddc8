#include "mines/speed/race.h"
#include "support/boards.h"
#include "support/players.h"

#include <gtest/gtest.h>

using namespace surefoot;
using namespace surefoot::mines;

TEST(Figures, FollowTheirFormulas) {
    const Figures figures{
        .size = {{16, 30}, 99}, .measures = {50'000, 200, 100, 160}, .effectiveClicks = 125};
    EXPECT_EQ(figures[Figure::Efficiency], 62.5);
    EXPECT_EQ(figures[Figure::Correctness], 78.125);
    EXPECT_EQ(figures[Figure::Throughput], 80);
    EXPECT_EQ(figures[Figure::Rqp], 25);
    EXPECT_EQ(figures[Figure::Pace], 100);
    EXPECT_NEAR(*figures[Figure::Qg], 7.7312, 1e-4);
    EXPECT_NEAR(*figures[Figure::Stnb], 39.786, 1e-3);
    EXPECT_FALSE(figures[Figure::Ios] || figures[Figure::Zini]);
    const Figures won{{{9, 9}, 10}, {10'000, 100, 100, 50}};
    EXPECT_NEAR(*won[Figure::Ios], 2, 1e-12);
    EXPECT_FALSE(won[Figure::Stnb]);
    for (const auto& [figure, key] : kFigureKeys) {
        for (const Milliseconds time : {0, 1, 1000}) {
            EXPECT_TRUE(std::isfinite(Figures{{{8, 8}, 10}, {time, 1, 1, 0}}[figure].value_or(0)))
                << key;
        }
    }
}

TEST(GameProgress, CountsClicksThePathAndLuck) {
    // The last dig is a coin flip.
    const Replay replay{.layout = test::layoutOf({"S..*", "...."}),
                        .clicks = {{Action::Dig, {0, 0}},
                                   {Action::Flag, {3, 0}, 100},
                                   {Action::Unmark, {3, 0}, 200},
                                   {Action::Flag, {3, 0}, 300},
                                   {Action::Dig, {0, 1}, 400},
                                   {Action::Chord, {2, 0}, 500}},
                        .trail = {{0, {0, 0}}, {50, {-9, 9}}, {100, {48, 64}}, {450, {48, 0}}},
                        .time = 500};
    GameProgress progress(replay);
    progress.addLuck(review(replay.played()));
    const Figures end = progress.atEnd();
    EXPECT_EQ(std::tie(end.left, end.right, end.chords, end.effectiveClicks, end.path),
              std::tuple(2, 3, 1, 3, 36));
    EXPECT_NEAR(*end.luck, std::log10(2), 1e-9);
    EXPECT_EQ(progress.at(499).luck, 0);
    EXPECT_EQ(progress.at(500, 1).measures.clicks, 1);
}

TEST(GameProgress, AgreesWithTheBoardAtEveryMoment) {
    Random random(1);
    for (int round = 0; round < 10; ++round) {
        const Replay replay = test::playWith({}, {{16, 16}, 40}, random);
        const GameProgress progress(replay);
        Game game(replay.layout);
        for (const Move& click : replay.clicks) {
            game.apply(click);
            ASSERT_EQ(progress.at(click.time, game.moves().size()).measures.solved,
                      measureBoard(replay.layout, game.position()).solved);
        }
    }
}

// So a counter that is shown in play cannot depend on a hidden tile.
TEST(GameProgress, WhatGivesNothingAwayFollowsFromTheHandAlone) {
    Random random(2);
    const Replay replay = test::withPointer(test::playWith({}, {{9, 9}, 10}, random));
    HandCounter hand;
    hand.follow(replay.clicks, replay.trail, replay.layout.grid());
    Figures blind{.measures = {replay.time}};
    hand.fillIn(blind);
    const Figures all = GameProgress(replay).atEnd();
    for (const auto& [figure, key] : kFigureKeys) {
        EXPECT_TRUE(!givesNothingAway(figure) ||
                    (blind[figure] > 0 && blind[figure] == all[figure]) || figure == Figure::Chords)
            << key;
    }
}

TEST(Race, TheGhostKeepsItsPaceAndThePartsAddUp) {
    Random random(3);
    const Replay theirs = test::playWith({}, {{30, 16}, 99}, random);
    const Layout board = boardToRace(theirs);
    Replay ours = theirs;
    const std::size_t slow =
        std::ranges::find(ours.clicks.begin() + 50, ours.clicks.end(), Action::Dig, &Move::action) -
        ours.clicks.begin();
    for (std::size_t place = slow; place < ours.clicks.size(); ++place) {
        ours.clicks[place].time += 7000;
    }
    ours.time += 7000;
    const std::vector<RacePart> parts = compareRace(ours, theirs);
    ASSERT_EQ(parts.size(), 12U);
    EXPECT_EQ(parts[10].gain(), 0);
    EXPECT_EQ(parts.back().gain(), -7000);
    const Point tile = ours.clicks[slow].tile;
    EXPECT_TRUE(tile.x >= parts.back().first.x && tile.x <= parts.back().last.x &&
                tile.y >= parts.back().first.y && tile.y <= parts.back().last.y);

    for (const Rival& rival :
         {Rival{.time = theirs.time, .replay = theirs}, Rival{.time = theirs.time}}) {
        const Ghost ghost(rival, board);
        EXPECT_EQ(ghost.openedAt(0), GameProgress(theirs).openedAt(0));
        EXPECT_LT(ghost.openedAt(theirs.time - 1), 381);
        EXPECT_EQ(ghost.openedAt(theirs.time), 381);
        EXPECT_EQ(ghost.leadAt(ours.time, 381), -7000);
    }
}
