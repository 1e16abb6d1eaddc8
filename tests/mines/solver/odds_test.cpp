#include "mines/solver/odds.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

namespace surefoot::mines {
namespace {

TEST(Odds, AgreeWithEnumerationAndRefuseJustTheImpossible) {
    Random random(31);
    Analyzer analyzer;
    int impossible = 0;
    for (int round = 0; round < 10'000; ++round) {
        Position position = test::randomSample(random, 7).position;
        if (round % 3 == 0) {
            position.open(random.below(position.grid().tileCount()), random.below(4));
        }
        const test::Enumeration all = test::enumerate(position);
        const std::optional<Odds> odds = analyzer.analyze(position);
        ASSERT_EQ(odds.has_value(), all.layouts > 0) << round;
        impossible += odds ? 0 : 1;
        for (int tile = 0; odds && tile < position.grid().tileCount(); ++tile) {
            ASSERT_TRUE(odds->exact);
            const Verdict verdict = odds->tiles[tile];
            ASSERT_EQ(verdict.fact == Fact::Open, position.isOpen(tile));
            if (!position.isOpen(tile)) {
                ASSERT_NEAR(verdict.mineChance, all.chance(tile), 1e-12) << round;
                ASSERT_EQ(verdict.fact == Fact::Safe, all.isSafe(tile)) << round;
                ASSERT_EQ(verdict.fact == Fact::Mine, all.isMine(tile)) << round;
            }
        }
    }
    EXPECT_GT(impossible, 1000);
}

TEST(Odds, OfManyPartsAgreeWithEnumeration) {
    std::string row = "...";
    for (int parts = 1; parts <= 7; ++parts) {
        row += parts % 3 == 0 ? ".1." : ".1.1.";
        for (int mines = parts; mines < 2 * parts; ++mines) {
            const Position position = test::positionOf({row}, mines);
            const test::Enumeration all = test::enumerate(position);
            const Odds odds = *Analyzer().analyze(position);
            for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
                if (!position.isOpen(tile)) {
                    ASSERT_NEAR(odds.tiles[tile].mineChance, all.chance(tile), 1e-12) << row;
                }
            }
        }
    }
}

TEST(Odds, NeitherOverflowNorUnderflowOnTheLargestBoard) {
    // Two 1s, two apart: one mine between them (3 ways), or one beyond each (25 ways).
    Position position({{1000, 1000}, 200'000});
    position.open(position.grid().indexOf({10, 10}), 1);
    position.open(position.grid().indexOf({12, 10}), 1);
    const Odds odds = *Analyzer().analyze(position);
    const double forSecondMine = 199'999.0 / (999'985 - 199'998);
    EXPECT_TRUE(odds.exact);
    EXPECT_NEAR(odds.tiles[position.grid().indexOf({11, 10})].mineChance,
                1 / (3 + 25 * forSecondMine), 1e-12);
}

TEST(Odds, PastTheBudgetAreMarkedCloseAndStillSound) {
    Random random(32);
    Analyzer analyzer;
    double error = 0;
    int estimated = 0;
    for (int round = 0; round < 1500; ++round) {
        const Position position = test::randomSample(random, 10).position;
        const Odds truth = *analyzer.analyze(position);
        const Odds odds = *analyzer.analyze(position, Budget(random.below(20)));
        for (std::size_t tile = 0; tile < odds.tiles.size(); ++tile) {
            const Verdict verdict = odds.tiles[tile];
            const double off = std::abs(verdict.mineChance - truth.tiles[tile].mineChance);
            if (odds.exact || verdict.fact != Fact::Unknown) {
                ASSERT_EQ(verdict.fact, truth.tiles[tile].fact);
                ASSERT_LT(off, 1e-12);
            } else {
                ASSERT_TRUE(verdict.mineChance > 0 && verdict.mineChance < 1);
                error += off;
                ++estimated;
            }
        }
    }
    ASSERT_GT(estimated, 5000);
    EXPECT_LT(error / estimated, 0.1);
}

TEST(Odds, AndTheirCostDoNotDependOnWhatWasAskedBefore) {
    Random random(34);
    Analyzer used;
    for (int round = 0; round < 300; ++round) {
        auto [layout, position] = test::randomSample(random, 14);
        for (int move = 0; move < 10; ++move) {
            const int tile = random.below(position.grid().tileCount());
            if (position.isOpen(tile) || layout.hasMine(tile)) {
                position.close(tile);
            } else {
                position.open(tile, layout.number(tile) + (move % 4 == 3 ? 1 : 0));
            }
            const Budget budget(move % 2 == 0 ? kDefaultBudget : random.below(100));
            const std::optional<Odds> odds = used.analyze(position, budget);
            const std::optional<Odds> fresh = Analyzer().analyze(position, budget);
            ASSERT_EQ(odds.has_value(), fresh.has_value());
            if (!odds) {
                position.close(tile);
                continue;
            }
            ASSERT_EQ(odds->exact, fresh->exact);
            for (std::size_t index = 0; index < odds->tiles.size(); ++index) {
                ASSERT_EQ(odds->tiles[index].fact, fresh->tiles[index].fact);
                ASSERT_EQ(odds->tiles[index].mineChance, fresh->tiles[index].mineChance);
            }
        }
    }
}

void expectEveryLayoutDrawnEquallyOften(const Position& position) {
    Knowledge knowledge(position);
    FrontierCounter frontier;
    Budget budget(kDefaultBudget);
    ASSERT_EQ(frontier.take(knowledge, budget), FrontierCounter::Outcome::Counted);
    const auto layouts = static_cast<int>(std::lround(test::enumerate(position).layouts));
    Random random(33);
    std::map<std::vector<Cell>, int> seen;
    for (int round = 0; round < layouts * 1000; ++round) {
        ++seen[frontier.drawMines(knowledge, random)];
    }
    ASSERT_EQ(std::ssize(seen), layouts);
    for (const auto& [mines, count] : seen) {
        EXPECT_NEAR(count, 1000, 140);
    }
}

TEST(FrontierCounter, DrawsEveryLayoutEquallyOften) {
    expectEveryLayoutDrawnEquallyOften(test::positionOf({"1....", "..2..", "....1"}, 3));
    expectEveryLayoutDrawnEquallyOften(test::positionOf({"...", "..."}, 2));
    expectEveryLayoutDrawnEquallyOften(test::positionOf({".1.1..1.1.1.1..1..1.1..1.1..."}, 9));
}

} // namespace
} // namespace surefoot::mines
