#include "mines/solver/daily.h"
#include "mines/solver/proof.h"

#include <gtest/gtest.h>

namespace surefoot::mines {
namespace {

std::uint64_t fingerprintOfYear(int year) {
    std::uint64_t print = 0;
    for (int month = 1; month <= 12; ++month) {
        for (int day = 1; day <= 31; ++day) {
            const Layout layout = dailyBoard(year, month, day);
            print = print * 1'000'003 + layout.grid().indexOf(*layout.start());
            for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
                print = print * 1'000'003 + (layout.hasMine(tile) ? 1 : 0);
            }
        }
    }
    return print;
}

// Players of every version compare their times on these boards. Never change the numbers.
TEST(Daily, TheBoardsArePinned) {
    EXPECT_EQ(fingerprintOfYear(2026), 1406534578911265385U);
    EXPECT_EQ(fingerprintOfYear(2027), 15785738791378620953U);
    EXPECT_EQ(fingerprintOfYear(2040), 12092401037999678050U);
}

TEST(Daily, EachDayHasItsOwnBoardThatNeedsNoGuess) {
    for (int day = 1; day < 28; ++day) {
        const Layout layout = dailyBoard(2027, 2, day);
        EXPECT_NE(layout, dailyBoard(2027, 2, day + 1));
        EXPECT_EQ(layout.size(), (BoardSize{{16, 16}, 44}));
        EXPECT_TRUE(layout.isZero(layout.grid().indexOf(*layout.start())) && prove(layout));
    }
}

} // namespace
} // namespace surefoot::mines
