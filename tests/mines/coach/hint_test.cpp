#include "mines/coach/conflict.h"
#include "mines/solver/generator.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/players.h"
#include "support/proof_check.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace surefoot::mines {
namespace {

using test::hintAt;
using test::positionOf;

bool proves(const Position& position, const Hint& hint) {
    const test::Enumeration all =
        test::enumerate(position, {hint.clues, hint.flags, hint.usesMineCount});
    return hint.kind == Hint::Kind::Open ? all.isSafe(hint.tile) : all.isMine(hint.tile);
}

template <typename Holds>
bool hasSpareClue(const std::vector<int>& clues, Holds holds) {
    return std::any_of(clues.begin(), clues.end(), [&](int clue) {
        std::vector<int> fewer = clues;
        std::erase(fewer, clue);
        return holds(fewer);
    });
}

/// Whether any one or two numbers, as many as `most`, decide a tile with the provable flags.
bool hasShortProof(const Position& position, const test::Enumeration& truth, std::size_t most) {
    std::vector<int> numbers;
    std::vector<int> flags;
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile)) {
            numbers.push_back(tile);
        } else if (position.isFlagged(tile) && truth.isMine(tile)) {
            flags.push_back(tile);
        }
    }
    for (const int first : numbers) {
        for (const int second : most == 1 ? std::vector{first} : numbers) {
            const test::Enumeration all =
                test::enumerate(position, {{first, second}, flags, false});
            for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
                if (!position.isOpen(tile) &&
                    (all.isSafe(tile) || (all.isMine(tile) && !position.isFlagged(tile)))) {
                    return true;
                }
            }
        }
    }
    return false;
}

void checkHint(const Position& position, const Hint& hint) {
    const test::Enumeration truth = test::enumerate(position);
    bool anySafe = false;
    bool anyWrongFlag = false;
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        anySafe = anySafe || (!position.isOpen(tile) && truth.isSafe(tile));
        anyWrongFlag = anyWrongFlag || (position.isFlagged(tile) && truth.isSafe(tile));
    }
    ASSERT_FALSE(position.isOpen(hint.tile));
    if (hint.kind == Hint::Kind::Guess) {
        ASSERT_FALSE(anySafe || truth.isMine(hint.tile));
        ASSERT_NEAR(hint.mineChance, truth.chance(hint.tile), 1e-12);
        return;
    }
    ASSERT_TRUE(proves(position, hint));
    ASSERT_EQ(test::faultInProof(hint, position), "");
    ASSERT_FALSE(hint.kind == Hint::Kind::Flag && position.isFlagged(hint.tile));
    for (const int flag : hint.flags) {
        ASSERT_TRUE(position.isFlagged(flag) && truth.isMine(flag));
    }
    ASSERT_EQ(hint.wrongFlag.has_value(), anyWrongFlag);
    ASSERT_TRUE(!hint.wrongFlag ||
                (position.isFlagged(*hint.wrongFlag) && truth.isSafe(*hint.wrongFlag)));
    ASSERT_FALSE(hasSpareClue(hint.clues, [&](const std::vector<int>& fewer) {
        Hint shorter = hint;
        shorter.clues = fewer;
        return proves(position, shorter);
    }));
    if (hint.clues.size() > 1) {
        ASSERT_FALSE(
            hasShortProof(position, truth, std::min<std::size_t>(hint.clues.size() - 1, 2)));
    }
}

TEST(Hint, IsSoundSimplestAndHasNoClueToSpare) {
    Random random(41);
    std::array<int, 6> seen{};
    for (int round = 0; round < 700; ++round) {
        auto [layout, position] = test::randomSample(random, 6);
        for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
            if (!position.isOpen(tile) && random.below(10) == 0) {
                position.flag(tile);
            }
        }
        // Following the hints uses up the easy ones, and leads to the hard.
        while (const std::optional<Hint> hint = hintAt(position)) {
            ASSERT_NO_FATAL_FAILURE(checkHint(position, *hint)) << round;
            ++seen[hint->usesMineCount ? 4 + !hint->clues.empty()
                                       : std::min<int>(3, std::ssize(hint->clues))];
            if (hint->kind == Hint::Kind::Flag) {
                position.flag(hint->tile);
            } else if (!layout.hasMine(hint->tile)) {
                position.open(hint->tile, layout.number(hint->tile));
            } else {
                break;
            }
        }
    }
    for (const int count : seen) {
        EXPECT_GT(count, 15);
    }
}

TEST(Hint, StaysNearTheLastMove) {
    const Position position = positionOf({"0.......0"}, 2);
    EXPECT_EQ(hintAt(position, {0, 0})->tile, 1);
    EXPECT_EQ(hintAt(position, {6, 0})->tile, 7);
}

TEST(Hint, TakesThePlainestNumberFirst) {
    // Each 2 has just two unopened tiles, and each 1 only one.
    const Hint corner = *hintAt(positionOf({"1..1", "1221"}, 2), {1, 1});
    EXPECT_EQ(corner.clues.size(), 1U);
    EXPECT_TRUE(corner.clues[0] % 4 == 0 || corner.clues[0] % 4 == 3);
    EXPECT_EQ(corner.steps.back().tiles, std::vector{corner.tile});
}

TEST(Conflict, NamesCluesThatClashWithNoneToSpare) {
    Random random(42);
    std::array<int, 2> seen{};
    for (int round = 0; round < 1500; ++round) {
        Position position = test::randomSample(random, 6).position;
        position.open(random.below(position.grid().tileCount()), random.below(5));
        if (test::enumerate(position).layouts > 0) {
            continue;
        }
        const Conflict conflict = findConflict(position);
        const auto clash = [&](const std::vector<int>& clues) {
            return test::enumerate(position, {clues, {}, conflict.usesMineCount}).layouts == 0;
        };
        ASSERT_TRUE(clash(conflict.clues)) << round;
        ASSERT_FALSE(hasSpareClue(conflict.clues, clash)) << round;
        ++seen[conflict.usesMineCount ? 1 : 0];
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 50);
}

TEST(Conflict, IsFoundInAFarCornerBeyondATangle) {
    Random random(43);
    Position tangle = test::scatteredSample(random, {{316, 316}, 25'000}, 30).position;
    const Grid grid = tangle.grid();
    for (int place = 0; place < 12 * 12; ++place) {
        tangle.close(grid.indexOf({304 + place % 12, 304 + place / 12}));
    }
    Position position = tangle;
    const std::vector pair{grid.indexOf({312, 314}), grid.indexOf({314, 314})};
    position.open(pair[0], 8);
    position.open(pair[1], 0);
    EXPECT_EQ(findConflict(position).clues, pair);
    EXPECT_FALSE(findConflict(position).usesMineCount);
}

TEST(Conflict, OfALongChainIsFoundInsideATangle) {
    Random random(44);
    const Position tangle = test::scatteredSample(random, {{40, 40}, 400}, 35).position;
    int found = 0;
    for (int tile = tangle.grid().tileCount() - 1; found < 3; --tile) {
        ASSERT_GE(tile, 0);
        Position position = tangle;
        position.open(tile, tangle.isOpen(tile) ? (tangle.number(tile) + 1) % 9 : 1);
        Knowledge knowledge(position);
        Budget budget(kDefaultBudget);
        Deducer().settleAll(knowledge, budget, Logic::TwoNumbers);
        if (knowledge.isContradictory() || Analyzer().analyze(position, Budget(0))) {
            continue;
        }
        ++found;
        const Conflict conflict = findConflict(position);
        ASSERT_LT(conflict.clues.size(), 20U);
        EXPECT_EQ(test::enumerate(position, {conflict.clues, {}, false}).layouts, 0);
    }
}

TEST(Conflict, WithTheMineCountAloneBlamesNoNumberOfATangle) {
    Random random(45);
    const Position tangle = test::scatteredSample(random, {{60, 60}, 900}, 30).position;
    Position position({tangle.grid(), 3500});
    for (int tile = 0; tile < tangle.grid().tileCount(); ++tile) {
        if (tangle.isOpen(tile)) {
            position.open(tile, tangle.number(tile));
        }
    }
    const Conflict conflict = findConflict(position);
    EXPECT_TRUE(conflict.usesMineCount && conflict.clues.empty());
}

} // namespace
} // namespace surefoot::mines
