#include "mines/solver/deducer.h"
#include "mines/solver/proof.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

std::optional<Logic> logicFor(const test::Rows& rows, int mines) {
    Knowledge knowledge(test::positionOf(rows, mines));
    Budget budget(1'000'000);
    return Deducer().findSafe(knowledge, budget);
}

TEST(Deducer, UsesTheSimplestLogicThatWorks) {
    EXPECT_EQ(logicFor({"1.1.."}, 2), Logic::OneNumber);
    EXPECT_EQ(logicFor({"11..", "....", "...."}, 3), Logic::TwoNumbers);
    EXPECT_EQ(logicFor({"1..", "...", "..."}, 1), Logic::MineCount);
    EXPECT_EQ(logicFor({"1..", "...", "..."}, 2), std::nullopt);
}

TEST(Deducer, IgnoresFlags) {
    EXPECT_EQ(logicFor({"1F.", "...", "..."}, 2), std::nullopt);
}

TEST(Deducer, FindsExactlyWhatEveryLayoutAgreesOn) {
    Random random(11);
    Deducer deducer;
    std::array<int, 4> logicSeen{};
    for (int round = 0; round < 12'000; ++round) {
        const Position position = test::randomSample(random, 7).position;
        const test::Enumeration all = test::enumerate(position);
        Budget budget(100'000'000);
        Knowledge knowledge(position);
        const std::optional<Logic> logic = deducer.findSafe(knowledge, budget);
        ASSERT_TRUE(deducer.settleAll(knowledge, budget));

        bool anySafe = false;
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            if (!position.isOpen(tile)) {
                const Fact fact = knowledge.fact(knowledge.cellOf(tile));
                ASSERT_EQ(fact == Fact::Safe, all.isSafe(tile)) << round << " tile " << tile;
                ASSERT_EQ(fact == Fact::Mine, all.isMine(tile)) << round << " tile " << tile;
                anySafe = anySafe || all.isSafe(tile);
            }
        }
        ASSERT_EQ(logic.has_value(), anySafe) << round;
        logicSeen[static_cast<int>(logic.value_or(Logic::OneNumber))] += logic ? 1 : 0;
    }
    for (const int seen : logicSeen) {
        EXPECT_GT(seen, 50);
    }
}

TEST(Deducer, StaysSoundAndSaysSoPastItsBudget) {
    Random random(12);
    int cutShort = 0;
    for (int round = 0; round < 2000; ++round) {
        const auto [layout, position] = test::randomSample(random, 12);
        Budget budget(random.below(30));
        Knowledge knowledge(position);
        cutShort += Deducer().settleAll(knowledge, budget) ? 0 : 1;
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            ASSERT_NE(knowledge.fact(knowledge.cellOf(tile)),
                      layout.hasMine(tile) ? Fact::Safe : Fact::Mine);
        }
    }
    EXPECT_GT(cutShort, 200);
}

TEST(Deducer, CountsMinesAlongAFrontierTooLongToEnumerate) {
    // A row of 1s, every other tile, allows only two fillings. The count picks one of them.
    std::string row;
    for (int pair = 0; pair < 498; ++pair) {
        row += ".1";
    }
    Knowledge knowledge(test::positionOf({row + '.'}, 249));
    Budget budget(1'000'000);
    ASSERT_TRUE(Deducer().settleAll(knowledge, budget));
    EXPECT_EQ(knowledge.unknownCount(), 0);
    EXPECT_EQ(knowledge.fact(knowledge.cellOf(0)), Fact::Safe);
}

TEST(Proof, AgreesWithPlayByEnumeration) {
    Random random(13);
    int solvable = 0;
    for (int round = 0; round < 1200; ++round) {
        const Grid grid{4 + random.below(5), 3 + random.below(4)};
        const Point start = grid.pointOf(random.below(grid.tileCount()));
        const int mines = std::min(grid.tileCount() / 4, mostMines(grid, FirstClick::Opening));
        const Layout layout = randomLayout({grid, mines}, start, FirstClick::Opening, random);
        ASSERT_EQ(prove(layout).has_value(), test::solvableByEnumeration(layout)) << round;
        solvable += prove(layout) ? 1 : 0;
    }
    EXPECT_GT(solvable, 200);
    EXPECT_LT(solvable, 1000);
}

TEST(Proof, NeedsAStart) {
    EXPECT_EQ(prove(test::layoutOf({"..*"})), std::nullopt);
    EXPECT_EQ(prove(test::layoutOf({"S.*"})), Logic::OneNumber);
}

} // namespace
} // namespace surefoot::mines
