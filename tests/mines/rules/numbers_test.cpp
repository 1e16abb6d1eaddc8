#include "core/random.h"
#include "mines/rules/numbers.h"
#include "support/boards.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

TEST(Numbers, StandAgainstTheirFlags) {
    const auto stateOfMiddle = [](const char* row) {
        return numberStateOf(test::positionOf({row}, 1), 1);
    };
    EXPECT_EQ(stateOfMiddle("F10"), NumberState::Finished);
    EXPECT_EQ(stateOfMiddle("F2F"), NumberState::Finished);
    EXPECT_EQ(stateOfMiddle("F1F"), NumberState::TooManyFlags);
    for (const char* row : {"F1.", "F1?", ".10", "F2.", "000", "F0F", "F.F"}) {
        EXPECT_EQ(stateOfMiddle(row), NumberState::Unfinished) << row;
    }
}

TEST(Numbers, FlagTheirNeighboursJustWhenAllAreMines) {
    Random random(11);
    std::size_t flagged = 0;
    for (int round = 0; round < 300; ++round) {
        auto [layout, position] = test::randomSample(random, 7);
        const Grid grid = layout.grid();
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (!position.isOpen(tile) && random.below(2) == 0) {
                random.below(2) == 0 ? position.flag(tile) : position.question(tile);
            }
        }
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            std::vector<int> unflagged;
            bool allMines = position.isOpen(tile);
            for (int other = 0; other < grid.tileCount(); ++other) {
                if (grid.areNeighbours(tile, other) && !position.isOpen(other)) {
                    allMines = allMines && layout.hasMine(other);
                    if (!position.isFlagged(other)) {
                        unflagged.push_back(other);
                    }
                }
            }
            ASSERT_EQ(neighboursToFlag(position, tile), allMines ? unflagged : std::vector<int>());
            flagged += allMines ? unflagged.size() : 0;
        }
    }
    EXPECT_GT(flagged, 100U);
}

} // namespace
} // namespace surefoot::mines
