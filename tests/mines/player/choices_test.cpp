#include "mines/player/choices.h"
#include "mines/player/player.h"
#include "support/boards.h"

#include <gtest/gtest.h>

#include <map>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// For a board of a few tiles.
std::vector<Layout> layoutsFitting(const Position& position) {
    const Grid grid = position.grid();
    std::vector<Layout> layouts;
    for (unsigned mines = 0; mines < 1U << grid.tileCount(); ++mines) {
        if (std::popcount(mines) != position.size().mines) {
            continue;
        }
        Layout layout(grid);
        bool fits = true;
        forEachBit(mines, [&](int tile) { layout.setMine(tile, true); });
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            fits =
                fits && (!position.isOpen(tile) ||
                         (!layout.hasMine(tile) && layout.number(tile) == position.number(tile)));
        }
        if (fits) {
            layouts.push_back(layout);
        }
    }
    return layouts;
}

/// Tries every order of digs, with no short cut.
int winsByBruteForce(const std::vector<Layout>& layouts, unsigned opened, int first) {
    std::map<int, std::vector<Layout>> groups;
    for (const Layout& layout : layouts) {
        if (!layout.hasMine(first)) {
            groups[layout.number(first)].push_back(layout);
        }
    }
    int wins = 0;
    opened |= 1U << first;
    for (const auto& [number, group] : groups) {
        int best = group.size() == 1 ? 1 : 0;
        for (int tile = 0; tile < group.front().grid().tileCount() && best < std::ssize(group);
             ++tile) {
            best = (opened >> tile & 1) != 0
                       ? best
                       : std::max(best, winsByBruteForce(group, opened, tile));
        }
        wins += best;
    }
    return wins;
}

} // namespace

TEST(Choices, PerfectPlayWins961OfTheBoardsOfFourByFour) {
    const std::vector<Choice> choices = ChoiceWeigher(Position({{4, 4}, 4})).choices();
    ASSERT_GE(choices.size(), 8U);
    for (const Choice& choice : std::span(choices).first(8)) {
        EXPECT_TRUE(!choice.error && choice.isTied &&
                    (choice.tile.x % 3 == 0) != (choice.tile.y % 3 == 0));
        EXPECT_DOUBLE_EQ(choice.winChance, 961.0 / 1820);
    }
}

TEST(Choices, OneMoveWins285Of360) {
    const std::vector<Choice> choices =
        ChoiceWeigher(test::positionOf({".....", ".1...", ".3...", "....."}, 5)).choices();
    EXPECT_EQ(choices[0].tile, (Point{2, 0}));
    EXPECT_DOUBLE_EQ(choices[0].winChance, 285.0 / 360);
    EXPECT_FALSE(choices[1].isTied);
}

TEST(Choices, ExactChancesAreThoseOfABruteForce) {
    Random random(1);
    int dead = 0;
    for (int round = 0; round < 150; ++round) {
        const Position position =
            test::scatteredSample(random, {{3 + random.below(2), 2}, 1 + random.below(3)}, 20)
                .position;
        const std::vector<Layout> layouts = layoutsFitting(position);
        unsigned opened = 0;
        int best = 0;
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            opened |= position.isOpen(tile) ? 1U << tile : 0;
        }
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            best = position.isOpen(tile) ? best
                                         : std::max(best, winsByBruteForce(layouts, opened, tile));
        }
        const std::vector<Choice> choices = ChoiceWeigher(position).choices();
        const auto count = static_cast<double>(layouts.size());
        ASSERT_DOUBLE_EQ(choices.empty() ? 0 : choices.front().winChance, best / count) << round;
        for (const Choice& choice : choices) {
            ASSERT_DOUBLE_EQ(
                choice.winChance,
                winsByBruteForce(layouts, opened, position.grid().indexOf(choice.tile)) / count)
                << round;
            dead += choice.isDead ? 1 : 0;
        }
    }
    EXPECT_GT(dead, 10);
}

TEST(Choices, FewLayoutsAreExactOnAnyNumberOfTiles) {
    const ChoiceWeigher weigher(Position({{30, 16}, 1}));
    ASSERT_TRUE(weigher.isExact());
    EXPECT_DOUBLE_EQ(weigher.choices().front().winChance, 479.0 / 480);
}

TEST(Choices, AnEstimateIsWithinItsErrorOfThePlayersTrueRate) {
    Position position({{9, 9}, 14});
    position.open(0, 1);
    ChoiceWeigher weigher(position, Point{4, 4});
    ChoiceWeigher onThreads(position, Point{4, 4});
    weigher.playOut(200);
    onThreads.playOut(200, 2);
    const std::vector<Choice> choices = weigher.choices();
    EXPECT_TRUE(std::ranges::equal(choices, onThreads.choices(), {}, &Choice::winChance,
                                   &Choice::winChance));
    const Choice played = *std::ranges::find(choices, Point{4, 4}, &Choice::tile);
    Random random(2);
    int won = 0;
    constexpr int kGames = 800;
    for (int games = 0; games < kGames;) {
        if (const Layout layout = randomLayout(position.size(), {}, FirstClick::Safe, random);
            layout.number(0) == 1) {
            won += winsFrom(layout, position, 40) ? 1 : 0;
            ++games;
        }
    }
    EXPECT_NEAR(played.winChance, 1.0 * won / kGames, 3 * *played.error);
    EXPECT_TRUE(*played.error > 0.01 && *played.error < 0.04 && choices.front().isTied);
}
