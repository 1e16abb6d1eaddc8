#include "support/bots.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace surefoot::candy {
namespace {

/// No two like fruits are near enough to make a swap, but for those given. `*` is candy.
Tray trayWith(const std::vector<std::string>& rows) {
    Tray tray{};
    for (int tile = 0; tile < kTileCount; ++tile) {
        const auto [x, y] = kTrayGrid.pointOf(tile);
        const char given = y < std::ssize(rows) && x < std::ssize(rows[y]) ? rows[y][x] : '.';
        tray[tile] = static_cast<Item>(
            given == '*' ? kCandy : (given == '.' ? (x + 2 * y) % 4 + 2 : given - '0'));
    }
    return tray;
}

/// How many like fruits touch this one through edges.
int likeNeighbours(const Tray& tray, int tile) {
    int count = 0;
    for (int other = 0; other < kTileCount; ++other) {
        const int apart = std::abs(tile % 7 - other % 7) + std::abs(tile / 7 - other / 7);
        count += apart == 1 && tray[tile] != kCandy && tray[other] == tray[tile] ? 1 : 0;
    }
    return count;
}

// Any group of three or more has a fruit that touches two others.
bool hasGroup(const Tray& tray) {
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (likeNeighbours(tray, tile) > 1) {
            return true;
        }
    }
    return false;
}

int swapsByTrying(const Tray& tray) {
    int count = 0;
    for (int tile = 0; tile < kTileCount; ++tile) {
        for (const int other : {tile % 7 < 6 ? tile + 1 : tile, tile < 42 ? tile + 7 : tile}) {
            Tray swapped = tray;
            std::swap(swapped[tile], swapped[other]);
            count += tray[tile] != kCandy && tray[other] != kCandy && hasGroup(swapped) ? 1 : 0;
        }
    }
    return count;
}

int candyIn(const Tray& tray) {
    return static_cast<int>(std::count(tray.begin(), tray.end(), kCandy));
}

TEST(Candy, ANewTrayHasItsPairsASwapAndNoGroup) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const auto difficulty = static_cast<Difficulty>(seed % 3);
        const Tray tray = Game(seed, Mode::Zen, difficulty).tray();
        int paired = 0;
        for (int tile = 0; tile < kTileCount; ++tile) {
            paired += likeNeighbours(tray, tile);
        }
        EXPECT_EQ(paired, 2 * pairsAt(difficulty));
        EXPECT_TRUE(!hasGroup(tray) && swapsByTrying(tray) > 0 && candyIn(tray) == 0);
    }
}

TEST(Candy, OneSwapCanTurnTwoGroupsOfAnyShape) {
    Game game(1, Mode::Moves, Difficulty::Easy, trayWith({"0101", "0..1"}));
    EXPECT_TRUE(game.apply(swapping({40, 41})));
    EXPECT_EQ(game.takeEvents().back().kind, Event::Kind::SlidBack);
    EXPECT_EQ(game.tally().swaps, 0);
    EXPECT_FALSE(game.apply(swapping({6, 7})) || game.apply(crushing(0)) || game.apply(kFinishing));

    game.apply(swapping({1, 2}));
    EXPECT_EQ(game.tray(), trayWith({"****", "*..*"}));
    EXPECT_EQ(game.tally().doubles, 1);
    EXPECT_FALSE(game.apply(swapping({1, 8})));
    game.apply(crushing(7));
    EXPECT_EQ(game.tally().boxed, 6);
    EXPECT_EQ(game.tally().score, 6 + 9);
}

TEST(Candy, ATrayWithNothingToDoIsReshuffled) {
    Tray stuck{};
    for (int tile = 0; tile < kTileCount; ++tile) {
        stuck[tile] = static_cast<Item>((tile % 7 + 2 * (tile / 7)) % 5);
    }
    ASSERT_EQ(swapsByTrying(stuck), 0);
    Game game(1, Mode::Zen, Difficulty::Hard, stuck);
    EXPECT_TRUE(std::is_permutation(stuck.begin(), stuck.end(), game.tray().begin()));
    EXPECT_TRUE(swapsByTrying(game.tray()) > 0 && !hasGroup(game.tray()) && !game.isOver());
}

TEST(Candy, WhenTimeRunsOutTheCandyThatIsLeftCounts) {
    Game game(1, Mode::Timed, Difficulty::Hard, trayWith({"****", "", "..***"}));
    game.advanceTo(kTimedLength + 5000);
    EXPECT_TRUE(game.isOver() && game.time() == kTimedLength && candyIn(game.tray()) == 0);
    EXPECT_GE(game.tally().score, 6 + 3);
}

TEST(Candy, ABotsGameAddsUpAndReplays) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto difficulty = static_cast<Difficulty>(seed % 3);
        Random random(seed);
        Game game(seed, Mode::Zen, difficulty);
        Game again = game;
        Tray shown = game.tray();
        Tally counted;
        for (int move = 0; move < 250; ++move) {
            const Input wild{random.below(2),
                             random.below(kTileCount * kTileCount) >> random.below(7)};
            const Input input =
                random.below(6) == 0 ? wild : test::candyMove(game, 1 + random.below(60));
            if (game.apply(input)) {
                again.apply(input);
            }
            for (const Event& event : game.takeEvents()) {
                ASSERT_EQ(event.before, std::exchange(shown, event.after));
                const int gone = event.kind == Event::Kind::Crushed
                                     ? candyIn(event.before) - candyIn(event.after)
                                     : 0;
                counted.boxed += gone;
                counted.score += gone + gone * std::max(0, gone - 3) / 2;
                for (int tile = 0; event.kind == Event::Kind::Fell && tile < kTileCount; ++tile) {
                    const int from = tile - 7 * event.drops[tile];
                    ASSERT_TRUE(from < 0 ? isFruit(event.after[tile])
                                         : event.before[from] == event.after[tile]);
                }
            }
            ASSERT_TRUE(shown == game.tray() && !hasGroup(shown) &&
                        std::count(shown.begin(), shown.end(), kGap) == 0);
            ASSERT_EQ(std::ssize(legalSwaps(shown)), swapsByTrying(shown));
            ASSERT_TRUE(candyIn(shown) > 0 || swapsByTrying(shown) > 0);
            ASSERT_TRUE(counted.score == game.tally().score && counted.boxed == game.tally().boxed);
        }
        EXPECT_TRUE(again.tray() == game.tray() && again.tally() == game.tally());
    }
}

TEST(Candy, SavingUpPaysAndSoDoesAnEasierTray) {
    const auto total = [](Difficulty difficulty, std::size_t patience) {
        std::int64_t score = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Game game(seed, Mode::Moves, difficulty);
            while (!game.isOver()) {
                game.apply(test::candyMove(game, patience));
            }
            EXPECT_EQ(game.tally().swaps, kSwapsAGame);
            score += game.tally().score;
        }
        return score;
    };
    for (const auto& [difficulty, key] : kDifficultyKeys) {
        EXPECT_GT(2 * total(difficulty, kTileCount), 3 * total(difficulty, 1)) << key;
    }
    EXPECT_GT(total(Difficulty::Easy, kTileCount), total(Difficulty::Medium, kTileCount));
    EXPECT_GT(total(Difficulty::Medium, kTileCount), total(Difficulty::Hard, kTileCount));
}

} // namespace
} // namespace surefoot::candy
