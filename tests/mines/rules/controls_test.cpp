#include "mines/rules/controls.h"
#include "support/boards.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

/// The gesture on a number, a closed tile, a flag and a question mark, a letter for each action.
std::string meanings(Gesture gesture, Controls controls) {
    const Position position = test::positionOf({"1.F?"}, 1);
    std::string letters;
    for (int x = 0; x < 4; ++x) {
        const std::optional<Action> action = interpret(gesture, {x, 0}, position, controls);
        letters += action ? "DCFQU"[static_cast<int>(*action)] : '-';
    }
    return letters;
}

TEST(Controls, ByDefault) {
    EXPECT_EQ(meanings(Gesture::Click, {}), "CDUD");
    EXPECT_EQ(meanings(Gesture::FlagClick, {}), "CFUU");
    EXPECT_EQ(meanings(Gesture::Open, {}), "CD-D");
    EXPECT_EQ(meanings(Gesture::Mark, {}), "-FUU");
    EXPECT_EQ(meanings(Gesture::Chord, {}), "CCCC");
}

TEST(Controls, FollowTheSettings) {
    EXPECT_EQ(meanings(Gesture::Click, {.clickChords = false}), "-DUD");
    EXPECT_EQ(meanings(Gesture::Open, {.clickChords = false}), "CD-D");
    EXPECT_EQ(meanings(Gesture::Click, {.clickLiftsFlag = false}), "CD-D");
    EXPECT_EQ(meanings(Gesture::Mark, {.questionMarks = true}), "-FQU");
}

} // namespace
} // namespace surefoot::mines
