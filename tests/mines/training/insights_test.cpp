#include "mines/training/insights.h"

#include "mines/coach/shapes.h"
#include "support/players.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

Insights insightsOn(const test::Habits& habits, int games, int seed) {
    Random random(seed);
    InsightsBuilder builder;
    for (int game = 0; game < games; ++game) {
        const Replay replay = test::playWith(habits, {{12, 12}, 32}, random);
        builder.add(notesOf(study(replay, replay.played())));
    }
    return builder.insights();
}

bool isReduction(Idea idea) {
    return idea.pattern && plainPatternOf(*idea.pattern) != *idea.pattern;
}

TEST(Insights, FindsAPlayerWhoIsSlowAtOneTwo) {
    for (int seed = 0; seed < 4; ++seed) {
        const Insights found = insightsOn(
            {.thinking = [](Idea idea) { return idea.family == Family::OneTwo ? 3000 : 600; },
             .flags = seed % 2 == 0},
            40, seed);
        ASSERT_TRUE(found.weakness) << seed;
        EXPECT_EQ(found.weakness->line.idea.family, Family::OneTwo) << seed;
        EXPECT_FALSE(found.weakness->goesWrong);
        EXPECT_EQ(found.lines.front().idea.family, Family::OneTwo);
        EXPECT_NEAR(static_cast<double>(*found.easyTime), 600, 60);
    }
}

TEST(Insights, FindsAPlayerWhoIsCarelessAtReductions) {
    for (int seed = 0; seed < 4; ++seed) {
        const Insights found = insightsOn(
            {.carelessness = [](Idea idea) { return isReduction(idea) ? 35 : 0; }}, 60, seed);
        ASSERT_TRUE(found.weakness) << seed;
        EXPECT_TRUE(isReduction(found.weakness->line.idea) && found.weakness->goesWrong) << seed;
    }
}

TEST(Insights, FindsNothingInAnEvenPlayer) {
    for (int seed = 0; seed < 4; ++seed) {
        const Insights found = insightsOn({.flags = seed % 2 == 0}, 60, seed);
        EXPECT_TRUE(found.hasEnoughGames());
        EXPECT_FALSE(found.weakness) << seed << ": " << numberOf(found.weakness->line.idea);
    }
}

TEST(Insights, SaysNothingOfTooFewGames) {
    const Insights found = insightsOn(
        {.thinking = [](Idea idea) { return idea.family == Family::OneNumber ? 600 : 9000; }},
        Insights::kFewestGames - 1, 1);
    EXPECT_FALSE(found.hasEnoughGames() || found.weakness);
}

TEST(Insights, CountsTimeBeyondAnEasyStepAndShowsTheTrend) {
    InsightsBuilder builder;
    for (int game = 0; game < 20; ++game) {
        builder.add({{{ideaOf(Pattern::AllSafe), 500},
                      {ideaOf(Pattern::Hole1), game < 10 ? 4500 : 1500},
                      {ideaOf(Pattern::Hole1), {}, true}}});
    }
    const Insights::Line line = builder.insights().lines.front();
    EXPECT_EQ(line.count, 40);
    EXPECT_EQ(line.errors, 20);
    EXPECT_EQ(line.lost, 10 * 4000 + 10 * 1000);
    EXPECT_NEAR(line.trend.value(), 1 / 3.0, 1e-9);
}

} // namespace
} // namespace surefoot::mines
