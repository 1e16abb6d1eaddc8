#include "mines/coach/study.h"
#include "mines/training/training_rules.h"
#include "support/brute_force.h"
#include "support/players.h"
#include "support/proof_check.h"

#include <gtest/gtest.h>

#include <cmath>

namespace surefoot::mines {
namespace {

void checkAnswers(const Drill& drill) {
    const Position position = drill.start.played().position();
    const test::Enumeration truth = test::enumerate(position);
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        ASSERT_TRUE(!position.isFlagged(tile) || truth.isMine(tile));
        for (const Action action : {Action::Dig, Action::Flag}) {
            const bool proved = action == Action::Dig ? truth.isSafe(tile) : truth.isMine(tile);
            const Drill::Answer answer =
                drill.judge({action, position.grid().pointOf(tile)}, position);
            ASSERT_EQ(answer, !position.isDiggable(tile) ? Drill::Answer::None
                              : proved                   ? Drill::Answer::Right
                                                         : Drill::Answer::Wrong);
        }
    }
    ASSERT_EQ(test::faultInProof(drill.solution, position), "");
}

TEST(Drill, NeedsItsIdeaAndAcceptsJustWhatIsProvable) {
    Random random(81);
    for (int number = 0; number < kIdeaCount; ++number) {
        const Idea idea = ideaNumbered(number);
        const Drill drill = makeDrill(idea, random).value();
        ASSERT_TRUE(drill.solution.naming->idea.satisfies(idea));
        ASSERT_NO_FATAL_FAILURE(checkAnswers(drill)) << number;
        const Position position = drill.start.played().position();
        for (int near = 0; near < position.grid().tileCount(); near += 5) {
            const Idea easiest =
                test::hintAt(position, position.grid().pointOf(near))->naming->idea;
            const bool comesInPairs =
                idea.family == Family::OneNumber || idea.family == Family::MineCount;
            ASSERT_TRUE(comesInPairs ? easiest.family == idea.family : easiest.satisfies(idea))
                << number;
        }
    }
}

TEST(Drill, GetsHarderWithTheRatingAskedFor) {
    Random random(82);
    int before = 0;
    for (const int wanted : {600, 1100, 1600}) {
        int sum = 0;
        for (int round = 0; round < 4; ++round) {
            sum += makeDrillNear(wanted, random)->rating;
        }
        EXPECT_NEAR(sum / 4.0, wanted, 200);
        EXPECT_GT(sum, std::exchange(before, sum));
    }
}

TEST(Drill, AMistakeComesBackTurnedWithItsTileAsAnAnswer) {
    Random random(83);
    const test::Habits careless{
        .carelessness = [](Idea idea) { return idea.family == Family::OneNumber ? 0 : 100; }};
    int lost = 0;
    for (int round = 0; round < 50; ++round) {
        const Replay replay = test::playWith(careless, {{9, 9}, 16}, random);
        const Game game = replay.played();
        if (game.phase() != Phase::Lost) {
            continue;
        }
        ++lost;
        std::vector<Layout> layouts{replay.layout};
        layouts[0].setStart({});
        for (int showing = 0; showing < 7; ++showing) {
            const Drill drill = drillOfMove(replay, game.moves().size() - 1, showing).value();
            const Position position = drill.start.played().position();
            ASSERT_EQ(std::ranges::count(layouts, drill.start.layout), 0);
            layouts.push_back(drill.start.layout);
            ASSERT_EQ(test::faultInProof(drill.solution, position), "");
            ASSERT_EQ(drill.judge(test::moveFor(drill.solution, game.grid()), position),
                      Drill::Answer::Right);
        }
    }
    EXPECT_GT(lost, 8);
}

TEST(Drill, AMistakeOnHexagonsKeepsItsNumbers) {
    Random random(84);
    const test::Habits careless{.carelessness = [](Idea) { return 30; }};
    int lost = 0;
    for (int round = 0; round < 30; ++round) {
        const Replay replay = test::playWith(careless, {{9, 9, GridKind::Hex}, 24}, random);
        if (const Game game = replay.played(); game.phase() == Phase::Lost) {
            const Drill drill = drillOfMove(replay, game.moves().size() - 1, lost++).value();
            const auto sumOfNumbers = [](const Layout& layout) {
                int sum = 0;
                for (int tile = 0; tile < 81; ++tile) {
                    sum += layout.hasMine(tile) ? 0 : layout.number(tile) * layout.number(tile);
                }
                return sum;
            };
            ASSERT_EQ(sumOfNumbers(drill.start.layout), sumOfNumbers(replay.layout));
        }
    }
    EXPECT_GT(lost, 3);
}

// The example in Mark Glickman's description of the system.
TEST(Glicko, MatchesThePublishedExample) {
    const Glicko::Result results[] = {{1400, 30, true}, {1550, 100, false}, {1700, 300, false}};
    const Glicko after = Glicko{1500, 200, 0.06}.after(results);
    EXPECT_NEAR(after.rating, 1464.06, 0.02);
    EXPECT_NEAR(after.deviation, 151.52, 0.02);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, FindsThePlayersStrengthAndHalvesAToldIdea) {
    Random random(84);
    Glicko player;
    for (int round = 0; round < 300; ++round) {
        const int drill = static_cast<int>(player.rating) - 250 + random.below(500);
        const double chance = 1 / (1 + std::pow(10, (drill - 1450) / 400.0));
        player = ratingAfter(player, drill, random.below(1000) < chance * 1000, false);
    }
    EXPECT_NEAR(player.rating, 1450, 120);
    EXPECT_NEAR(ratingAfter({}, 1000, true, true).rating - 1000,
                (ratingAfter({}, 1000, true, false).rating - 1000) / 2, 1e-9);
}

TEST(Rush, RunsAddTimeAndAWrongAnswerCostsIt) {
    Rush rush;
    std::vector<Milliseconds> gains;
    for (const char answer : std::string("RRRRWRRRRR")) {
        gains.push_back(rush.answer(answer == 'R'));
    }
    EXPECT_EQ(gains, (std::vector<Milliseconds>{0, 0, 0, 0, -10'000, 0, 0, 0, 0, 5000}));
    EXPECT_EQ(rush.score, 9);
}

TEST(Repetition, IntervalsGrowUntilItIsQuickAndAMissStartsOver) {
    Repetition repetition;
    std::vector<std::int64_t> hours;
    for (const char answer : std::string("WSQQWQQQ")) {
        repetition.answer(0, answer != 'W', answer == 'Q');
        hours.push_back(repetition.dueAt / 3'600'000);
        EXPECT_FALSE(repetition.isLearnt());
    }
    EXPECT_EQ(hours, (std::vector<std::int64_t>{0, 20, 20, 68, 0, 20, 68, 188}));
    repetition.answer(0, true, true);
    EXPECT_TRUE(repetition.isLearnt());
}

} // namespace
} // namespace surefoot::mines
