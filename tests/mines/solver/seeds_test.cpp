#include "mines/solver/generator.h"

#include <gtest/gtest.h>

// A seed gives the same board in every version. These numbers are of the boards that the first
// release printed, and must never be changed. daily_test.cpp pins the daily boards.

namespace surefoot::mines {
namespace {

/// Of the boards of `surefoot-cli generate --seed SEED --count COUNT`; 0 if one is refused.
std::uint64_t fingerprintOfRun(const BoardRequest& request, std::uint64_t seed, int count) {
    std::uint64_t print = 0;
    for (int index = 0; index < count; ++index) {
        const std::optional<Board> board = generate(request, Random(seed, index));
        if (!board) {
            return 0;
        }
        for (int tile = 0; tile < request.size.grid.tileCount(); ++tile) {
            print = print * 1'000'003 + (board->layout.hasMine(tile) ? 1 : 0);
        }
    }
    return print;
}

TEST(Seeds, GiveTheReleasedClassicBoards) {
    EXPECT_EQ(fingerprintOfRun({{{9, 9}, 10}, {4, 4}, Mode::Classic}, 1, 50),
              13969794029007805738U);
    EXPECT_EQ(fingerprintOfRun({{{30, 16}, 99}, {0, 0}, Mode::Classic, FirstClick::Safe}, 2026, 50),
              11218953910704932186U);
    EXPECT_EQ(fingerprintOfRun({{{1000, 1000}, 200000}, {7, 993}, Mode::Classic}, 3, 1),
              12277498250937947786U);
    EXPECT_EQ(fingerprintOfRun({{{8, 1}, 7}, {2, 0}, Mode::Classic, FirstClick::Safe}, 4, 3),
              17536098973220004919U);
}

TEST(Seeds, GiveTheReleasedBoardsOfTheLevels) {
    EXPECT_EQ(fingerprintOfRun({{{6, 12}, 10}, {3, 6}}, 1, 50), 2688232718009866376U);
    EXPECT_EQ(fingerprintOfRun({{{10, 20}, 35}, {0, 19}}, 2, 50), 3763327652983510750U);
    EXPECT_EQ(fingerprintOfRun({{{13, 27}, 75}, {6, 13}}, 3, 30), 8033908441412051440U);
    EXPECT_EQ(fingerprintOfRun({{{9, 9}, 10}, {4, 4}}, 18446744073709551615U, 50),
              4608144602144964300U);
    EXPECT_EQ(fingerprintOfRun({{{16, 16}, 40}, {8, 8}}, 0, 50), 11930853350916150284U);
    EXPECT_EQ(fingerprintOfRun({{{30, 16}, 99}, {15, 8}}, 2026, 50), 6312079172939727850U);
}

TEST(Seeds, GiveTheReleasedRepairedBoards) {
    EXPECT_EQ(fingerprintOfRun({{{30, 16}, 170}, {0, 0}}, 5, 30), 3975571995456208474U);
    EXPECT_EQ(fingerprintOfRun({{{30, 16}, 380}, {15, 8}}, 6, 5), 2124441460217197814U);
    EXPECT_EQ(fingerprintOfRun({{{9, 9}, 66}, {4, 4}}, 7, 20), 9682245172384648992U);
    EXPECT_EQ(fingerprintOfRun({{{1000, 1}, 400}, {500, 0}}, 1, 1), 7636010417910235968U);
    EXPECT_EQ(fingerprintOfRun({{{40, 2}, 16}, {0, 0}}, 8, 10), 2638813137715773504U);
    EXPECT_EQ(fingerprintOfRun({{{100, 100}, 2000}, {50, 50}}, 9, 10), 11693918689169787054U);
    EXPECT_EQ(fingerprintOfRun({{{100, 100}, 4500}, {99, 0}}, 10, 3), 5294666515725214072U);
    EXPECT_EQ(fingerprintOfRun({{{316, 316}, 30000}, {158, 158}}, 11, 1), 6442427602856581932U);
}

TEST(Seeds, GiveTheReleasedGradedBoards) {
    EXPECT_EQ(fingerprintOfRun(
                  {.size = {{30, 16}, 99}, .start = {15, 8}, .grade = Logic::OneNumber}, 12, 3),
              5114574167821291839U);
    EXPECT_EQ(fingerprintOfRun(
                  {.size = {{30, 16}, 99}, .start = {15, 8}, .grade = Logic::TwoNumbers}, 12, 10),
              7827385632988934892U);
    EXPECT_EQ(
        fingerprintOfRun({.size = {{9, 9}, 10}, .start = {4, 4}, .grade = Logic::Chain}, 12, 10),
        5468083994226029622U);
    EXPECT_EQ(fingerprintOfRun(
                  {.size = {{60, 60}, 700}, .start = {30, 30}, .grade = Logic::MineCount}, 12, 3),
              17011056992830904502U);
}

// The release took between one and three seconds over each.
TEST(Seeds, GiveTheReleasedBoardsThatTakeLong) {
    EXPECT_EQ(fingerprintOfRun({{{100, 100}, 5500}, {50, 50}}, 3, 1), 17497362989434741700U);
    EXPECT_EQ(fingerprintOfRun({{{30, 30}, 750}, {15, 15}}, 2, 1), 16735320071065916178U);
}

} // namespace
} // namespace surefoot::mines
