#include "candy/rules/bots.h"
#include "candy/rules/review.h"
#include "support/bots.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace surefoot::candy {
namespace {

/// No two like fruits are near enough to make a swap, but for those given. `*` is candy.
Tray trayWith(const std::vector<std::string>& rows) {
    Tray tray{};
    for (int tile = 0; tile < kTileCount; ++tile) {
        const auto [x, y] = kTrayGrid.pointOf(tile);
        const char given = y < std::ssize(rows) && x < std::ssize(rows[y]) ? rows[y][x] : '.';
        tray[tile] = static_cast<Item>(
            given == '*' ? candyOf(0) : (given == '.' ? (x + 2 * y) % 4 + 2 : given - '0'));
    }
    return tray;
}

/// How many like fruits touch this one through edges.
int likeNeighbours(const Tray& tray, int tile) {
    int count = 0;
    for (int other = 0; other < kTileCount; ++other) {
        const int apart = std::abs(tile % 7 - other % 7) + std::abs(tile / 7 - other / 7);
        count += apart == 1 && isFruit(tray[tile]) && tray[other] == tray[tile] ? 1 : 0;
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
            count += isFruit(tray[tile]) && isFruit(tray[other]) && hasGroup(swapped) ? 1 : 0;
        }
    }
    return count;
}

int candyIn(const Tray& tray) {
    return static_cast<int>(std::ranges::count_if(tray, isCandy));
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
    Tray turned = trayWith({"****", "*..*"});
    turned[2] = turned[3] = turned[10] = candyOf(1);
    EXPECT_EQ(game.tray(), turned);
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
        Game game(seed, Mode::Zen, difficulty, {}, seed < 6 ? Rules::First : Rules::Second);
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
                                     ? static_cast<int>(std::ranges::count(event.after, kGap))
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
            Game game(seed, Mode::Moves, difficulty, {}, Rules::First);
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

// The figures are those of the first release's own source.
TEST(Candy, TheFirstRulesPlayAsTheyWereReleased) {
    std::int64_t score = 0;
    std::int64_t reshuffles = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Game game(seed, Mode::Moves, static_cast<Difficulty>(seed % 3), {}, Rules::First);
        while (!game.isOver()) {
            game.apply(test::candyMove(game, 1 + seed % 20));
        }
        reshuffles += std::ranges::count(game.takeEvents(), Event::Kind::Reshuffled, &Event::kind);
        score += game.tally().score;
    }
    EXPECT_EQ(score, 246647);
    EXPECT_EQ(reshuffles, 4);
}

/// What a tap takes, by adding tiles until nothing changes.
std::set<int> takenByTrying(const Tray& tray, int tapped) {
    std::set<int> taken{tapped};
    for (std::size_t before = 0; before != taken.size();) {
        before = taken.size();
        for (const int from : std::set(taken)) {
            const Special special = specialOf(tray[from]);
            for (int to = 0; to < kTileCount && tray[from] != kCrate; ++to) {
                const bool row = from / 7 == to / 7;
                const bool column = from % 7 == to % 7;
                const bool touches = std::abs(from / 7 - to / 7) + std::abs(from % 7 - to % 7) == 1;
                const bool hit = (special == Special::Striped && row) ||
                                 (special == Special::Starred && (row || column)) ||
                                 (special == Special::Rainbow && tray[to] >= 0 &&
                                  tray[to] % 6 == tray[from] % 6);
                const bool joined =
                    touches && (tray[to] == kCrate || (isCandy(tray[from]) && isCandy(tray[to])));
                if (tray[to] != kNoTile && (hit || joined)) {
                    taken.insert(to);
                }
            }
        }
    }
    return taken;
}

/// From the bottom up.
std::vector<Item> columnOf(const Tray& tray, int column, const std::set<int>& leftOut = {}) {
    std::vector<Item> items;
    for (int tile = 42 + column; tile >= 0; tile -= 7) {
        if (tray[tile] != kNoTile && !leftOut.contains(tile)) {
            items.push_back(tray[tile]);
        }
    }
    return items;
}

TEST(Candy, ACrushTakesWhatItShouldAndTheFruitThatShowsFallsIn) {
    int specials = 0;
    int crates = 0;
    for (int round = 0; round < 90; ++round) {
        Game game(levelNumbered(round % kLevelCount + 1));
        Random random(round);
        while (!game.isOver()) {
            const Game before = game;
            const Input input = test::candyMove(game, 1 + random.below(30));
            game.apply(input);
            const std::vector<Event> events = game.takeEvents();
            ASSERT_FALSE(hasGroup(game.tray()));
            if (swapOf(input)) {
                continue;
            }
            const std::set<int> taken = takenByTrying(before.tray(), input.value);
            const auto broken = static_cast<int>(std::ranges::count_if(
                taken, [&](int tile) { return before.tray()[tile] == kCrate; }));
            const int boxed = static_cast<int>(taken.size()) - broken;
            ASSERT_EQ(events[0].points, boxed + boxed * std::max(0, boxed - 3) / 2);
            ASSERT_EQ(events[0].tally.crates, before.tally().crates + broken);
            for (int column = 0; column < 7; ++column) {
                std::vector<Item> expected = columnOf(before.tray(), column, taken);
                const std::vector<Item> fallen = columnOf(events[1].after, column);
                for (int place = 0; expected.size() < fallen.size(); ++place) {
                    expected.push_back(before.chutes()->waiting(column, place));
                }
                ASSERT_EQ(fallen, expected);
            }
            specials += crushAt(before.tray(), input.value).specials;
            crates += broken;
        }
    }
    EXPECT_TRUE(specials > 50 && crates > 50);
}

TEST(Candy, LargeGroupsEarnSpecialsWhereTheFruitWasMoved) {
    using enum Special;
    const std::pair<std::vector<std::string>, Special> cases[] = {
        {{".0", "0.0"}, None},
        {{".0", "0.00"}, Striped},
        {{".0", "0.00", ".0"}, Starred},
        {{".0", "0.00", ".0", ".0"}, Rainbow}};
    for (const auto& [rows, special] : cases) {
        Game game(1, Mode::Zen, Difficulty::Easy, trayWith(rows));
        game.apply(swapping({1, 8}));
        EXPECT_EQ(game.tray()[8], candyOf(0, special));
        EXPECT_EQ(std::ranges::count(game.tray(), candyOf(0)),
                  special == None ? 3 : 2 + static_cast<int>(special));
    }
}

TEST(Candy, EveryLevelsSolutionEarnsThreeStars) {
    std::uint64_t signature = 0;
    for (int number = 1; number <= kLevelCount; ++number) {
        const Level level = levelNumbered(number);
        Game game(level);
        ASSERT_EQ(level.rows.size(), 55U) << number;
        for (const Input move : movesOf(level.solution)) {
            ASSERT_TRUE(game.apply(move)) << number;
        }
        EXPECT_TRUE(game.isOver() && game.isWon()) << number;
        EXPECT_EQ(level.starsFor(game.tally().swaps), 3) << number;
        EXPECT_EQ(level.starsFor(level.par + 1), 2) << number;
        EXPECT_EQ(level.starsFor(level.swaps), 1) << number;
        signature = signature * 31 + game.tally().score + level.par + level.amount();
    }
    // Stored replays and stars depend on the levels as they are.
    EXPECT_EQ(signature, 11092878255342436944U);
}

TEST(Candy, LookingAheadScoresTwiceWhatChanceDoes) {
    std::array<std::int64_t, 3> scores{};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const Bot bot : {Bot::Random, Bot::Greedy, Bot::LookAhead}) {
            Game game(seed, Mode::Moves, static_cast<Difficulty>(seed % 3));
            Random random(seed);
            playOut(game, bot, random);
            scores[static_cast<int>(bot)] += game.tally().score;
        }
    }
    EXPECT_GT(scores[2], 2 * scores[0]);
    EXPECT_GT(scores[2], scores[1]);
}

TEST(Candy, APlanKnowsOnlyTheFruitThatShows) {
    Game game(5, Mode::Zen, Difficulty::Easy);
    const Chutes hidden = *game.asSeen().chutes();
    for (int column = 0; column < 7; ++column) {
        EXPECT_EQ(hidden.waiting(column, kShownFruits - 1),
                  game.chutes()->waiting(column, kShownFruits - 1));
        EXPECT_EQ(hidden.waiting(column, kShownFruits), kUnseen);
    }
    // Under the first rules nothing shows, so the seed must make no difference.
    for (int move = 0; move < 12; ++move) {
        const Plan one = plan(Game(1, Mode::Zen, Difficulty::Easy, game.tray(), Rules::First));
        const Plan other = plan(Game(2, Mode::Zen, Difficulty::Easy, game.tray(), Rules::First));
        EXPECT_TRUE(one.first == other.first && one.outlook == other.outlook);
        game.apply(test::candyMove(game, 20));
    }
}

TEST(Candy, APlanWinsALevelOnlyByCrushesThatAPlayerCanMake) {
    Level level = levelNumbered(1);
    level.seed = 1040; // One swap would win here, if all the candy could be crushed at once.
    Game game(level);
    const Outlook expected = plan(game).outlook;
    Random random(1);
    playOut(game, Bot::LookAhead, random);
    EXPECT_TRUE(game.isWon());
    EXPECT_EQ(game.swapsLeft(), expected.spareSwaps);
}

TEST(Candy, AHintsWorthIsWhatTheCandyThenPays) {
    Game game(1, Mode::Zen, Difficulty::Easy, trayWith({"***0.0", "....0"}));
    const Effect effect = effectOf(game, swapping({4, 11}));
    EXPECT_EQ(effect.reason, Effect::Reason::GrowsCandy);
    EXPECT_EQ(effect.count, 6);
    EXPECT_EQ(effect.points, 15 - 3);
    game.apply(effect.move);
    EXPECT_EQ(effectOf(game, crushing(0)).points, 15);
}

TEST(Candy, OnlyZenTakesMovesBack) {
    Game game(3, Mode::Zen, Difficulty::Medium);
    std::vector<Game> earlier;
    while (earlier.size() < 40) {
        earlier.push_back(game);
        game.apply(test::candyMove(game, 9));
    }
    for (; !earlier.empty(); earlier.pop_back()) {
        ASSERT_TRUE(game.apply(kUndoing));
        ASSERT_TRUE(game.tray() == earlier.back().tray() && game.tally() == earlier.back().tally());
        ASSERT_EQ(game.chutes()->waiting(3, 0), earlier.back().chutes()->waiting(3, 0));
    }
    EXPECT_FALSE(game.apply(kUndoing));
    Game counted(3, Mode::Moves, Difficulty::Medium);
    counted.apply(test::candyMove(counted, 9));
    EXPECT_FALSE(counted.apply(kUndoing));
}

TEST(Candy, AReviewFaultsChanceAndNotThePlan) {
    for (const Bot bot : {Bot::Random, Bot::LookAhead}) {
        const Game start(levelNumbered(6));
        Game game = start;
        Random random(1);
        std::vector<TimedInput> inputs;
        for (const Input move : playOut(game, bot, random)) {
            inputs.push_back({0, move});
        }
        const Review found = review(start, inputs);
        EXPECT_EQ(found.judged, std::ssize(inputs));
        EXPECT_EQ(found.costliest.empty(), bot == Bot::LookAhead);
        for (const CostlyMove& move : found.costliest) {
            EXPECT_TRUE(move.played.move == inputs[move.before.inputs].input &&
                        move.better.move != move.played.move && move.cost() > Outlook());
        }
    }
}

} // namespace
} // namespace surefoot::candy
