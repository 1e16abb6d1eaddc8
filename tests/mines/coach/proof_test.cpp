#include "mines/coach/reasoner.h"
#include "mines/training/board_order.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/players.h"
#include "support/proof_check.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

using test::faultInProof;

TEST(Proof, EveryHintOfRealPlayIsProvedAndNearlyAllInSteps) {
    int hard = 0;
    int inSteps = 0;
    for (int seed = 0; seed < 90; ++seed) {
        const BoardRequest request{.size = {{30, 16}, seed % 8 == 0 ? 140 : 99},
                                   .start = {seed % 30, 3}};
        Game game(orderBoard(request, {.stalls = seed % 2 * 6}, Random(seed))->layout);
        game.apply({Action::Dig, request.start});
        while (!game.isOver()) {
            const Hint hint = *test::hintAt(game.position(), game.moves().back().tile);
            ASSERT_NE(hint.kind, Hint::Kind::Guess) << seed;
            ASSERT_EQ(faultInProof(hint, game.position()), "") << seed;
            if (hint.naming->idea.family != Family::OneNumber) {
                ++hard;
                inSteps += hint.steps.empty() ? 0 : 1;
            }
            ASSERT_FALSE(game.apply(test::moveFor(hint, game.grid())).isEmpty());
        }
        ASSERT_EQ(game.phase(), Phase::Won);
    }
    EXPECT_GT(hard, 1500);
    EXPECT_GE(inSteps, hard * 0.99);
}

/// Each hint takes as known only tiles that are what it takes them for.
void checkExplanation(const std::vector<Hint>& hints, const Position& position,
                      const test::Enumeration& truth) {
    for (const Hint& hint : hints) {
        ASSERT_EQ(faultInProof(hint, position), "");
        ASSERT_TRUE(std::ranges::all_of(hint.flags, [&](int tile) { return truth.isMine(tile); }));
        ASSERT_TRUE(
            std::ranges::all_of(hint.cleared, [&](int tile) { return truth.isSafe(tile); }));
    }
}

TEST(Proof, AnyTileThatCanBeProvedIsExplainedAndNoOther) {
    Random random(71);
    int inRounds = 0;
    for (int round = 0; round < 600; ++round) {
        const Position position = test::randomSample(random, 6).position;
        const test::Enumeration truth = test::enumerate(position);
        const Odds odds = *Analyzer().analyze(position);
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            if (position.isOpen(tile)) {
                continue;
            }
            const std::vector<Hint> hints = explainTile(position, odds, tile);
            ASSERT_EQ(!hints.empty(), truth.isSafe(tile) || truth.isMine(tile)) << round;
            ASSERT_TRUE(hints.empty() || hints.back().tile == tile);
            ASSERT_NO_FATAL_FAILURE(checkExplanation(hints, position, truth)) << round;
            inRounds += hints.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(inRounds, 200);
}

TEST(Proof, CasesAreSoundAndLeaveNothingOut) {
    Random random(72);
    std::array<int, 2> seen{};
    for (int round = 0; round < 1500; ++round) {
        const Position position = test::scatteredSample(random, {{6, 5}, 7}, 35).position;
        std::optional<Hint> hint = test::hintAt(position);
        if (!hint || hint->kind == Hint::Kind::Guess) {
            continue;
        }
        Deduction deduction{hint->clues, hint->usesMineCount};
        (hint->kind == Hint::Kind::Open ? deduction.safe : deduction.mines).push_back(hint->tile);
        hint->steps.clear();
        hint->cases = proveByCases(deduction, hint->tile, ProvedTiles(position));
        ASSERT_EQ(faultInProof(*hint, position), "") << round;
        if (hint->cases.size() > 1) {
            ++seen[hint->usesMineCount ? 1 : 0];
            hint->cases.pop_back();
            ASSERT_NE(faultInProof(*hint, position), "") << round;
        }
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 4);
}

TEST(Proof, TheCheckerRefusesAStepThatClaimsTooMuch) {
    const Position position = test::positionOf({"......", "122221"}, 4);
    const Hint hint = *test::hintAt(position);
    ASSERT_EQ(faultInProof(hint, position), "");
    ASSERT_GT(hint.steps.size(), 1U);
    for (std::size_t place = 0; place < hint.steps.size(); ++place) {
        Hint wrong = hint;
        wrong.steps[place].least = wrong.steps[place].most = hint.steps[place].most + 1;
        EXPECT_NE(faultInProof(wrong, position), "") << place;
    }
}

} // namespace
} // namespace surefoot::mines
