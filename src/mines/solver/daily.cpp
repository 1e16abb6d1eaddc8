#include "mines/solver/daily.h"

#include "mines/solver/proof.h"

namespace surefoot::mines {

// It draws for itself and not through the generator, which is free to change. Whether a draw
// needs a guess is a fact about the board, so better solvers give the same answer.
Layout dailyBoard(int year, int month, int day) {
    constexpr BoardSize kSize{{16, 16}, 44};
    constexpr std::uint64_t kDailySeed = 0x5375'7265'666f'6f74;
    Random random(kDailySeed, year * 10'000 + month * 100 + day);
    const int x = 2 + random.below(kSize.grid.width - 4);
    const Point start{x, 2 + random.below(kSize.grid.height - 4)};
    for (;;) {
        Layout layout(kSize.grid);
        layout.setStart(start);
        while (layout.mineCount() < kSize.mines) {
            const int tile = random.below(kSize.grid.tileCount());
            layout.setMine(tile,
                           !isKeptClear(kSize.grid.pointOf(tile), start, FirstClick::Opening));
        }
        if (prove(layout)) {
            return layout;
        }
    }
}

} // namespace surefoot::mines
