#include "mines/player/player.h"
#include "mines/rules/game.h"

#include <gtest/gtest.h>

#include <cmath>

namespace surefoot::mines {
namespace {

Layout boardOfRun(BoardSize size, int index) {
    Random random(2026, index);
    return randomLayout(size, bestStart(size.grid, FirstClick::Safe), FirstClick::Safe, random);
}

/// A hash of every tile that the player opens in so many games.
std::uint64_t signatureOfMoves(BoardSize size, int effort, int games) {
    std::uint64_t signature = 0;
    for (int index = 0; index < games; ++index) {
        const Layout layout = boardOfRun(size, index);
        Game game(layout);
        for (std::optional<Point> tile = layout.start(); tile && !game.isOver();
             tile = bestTile(game.position(), effort)) {
            signature = signature * 1'000'003 + size.grid.indexOf(*tile) + 1;
            game.apply({Action::Dig, *tile});
        }
    }
    return signature;
}

// Only a change that is meant to alter the player's moves may change these numbers. Measure the win
// rates in docs/figures.md again when one does.
TEST(PlayerStrength, MakesThePinnedMoves) {
    constexpr BoardSize kExpert{{30, 16}, 99};
    EXPECT_EQ(signatureOfMoves(kExpert, 0, 20), 728011611657704604U);
    EXPECT_EQ(signatureOfMoves(kExpert, 1, 200), 6493040945115462772U);
    EXPECT_EQ(signatureOfMoves(kExpert, 2, 20), 9314304456960447269U);
    EXPECT_EQ(signatureOfMoves(kExpert, 3, 5), 6472011542275757894U);
}

// Small, dense boards need many guesses, so a thousand or so are enough to tell the two apart.
TEST(PlayerStrength, LookingAheadBeatsTheSafestTileOnPairedBoards) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "Too slow under sanitizers, and the pinned moves run the same code.";
#endif
    int onlyLookingAhead = 0;
    int onlySafest = 0;
    for (int index = 0; index < 1500; ++index) {
        const Layout layout = boardOfRun({{12, 12}, 35}, index);
        if (const bool won = wins(layout, 1); won != wins(layout, 0)) {
            ++(won ? onlyLookingAhead : onlySafest);
        }
    }
    // A sign test: the lead is over three standard errors.
    EXPECT_GT(onlyLookingAhead - onlySafest, 3 * std::sqrt(onlyLookingAhead + onlySafest));
}

} // namespace
} // namespace surefoot::mines
