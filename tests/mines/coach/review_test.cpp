#include "mines/coach/redraw.h"
#include "mines/coach/review.h"
#include "mines/solver/odds.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace surefoot::mines {
namespace {

bool anySafe(const Position& position, const test::Enumeration& all) {
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (!position.isOpen(tile) && all.isSafe(tile)) {
            return true;
        }
    }
    return false;
}

/// What enumeration says of a move in this position.
ReviewedMove judgeByEnumeration(const Position& position, const Move& move) {
    const int centre = position.grid().indexOf(move.tile);
    test::Premises ifSafe = test::everyNumberOf(position);
    Position survived = position;
    for (const int tile : move.action == Action::Dig ? std::vector{centre}
                                                     : test::touching(position.grid(), centre)) {
        if (!position.isOpen(tile) && !position.isFlagged(tile)) {
            survived.open(tile, 0); // Its number is not among the premises.
        }
    }
    const test::Enumeration all = test::enumerate(position);
    const auto chance =
        static_cast<double>(1 - test::enumerate(survived, ifSafe).layouts / all.layouts);
    ReviewedMove judged{.judgement = anySafe(position, all) ? Judgement::NeedlessGuess
                                                            : Judgement::ForcedGuess,
                        .mineChance = chance,
                        .lowestChance = 1};
    if (chance < 1e-12 || chance > 1 - 1e-12) {
        judged.judgement = chance < 0.5 ? Judgement::Proved : Judgement::CertainMine;
    }
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        judged.lowestChance =
            std::min(judged.lowestChance, position.isOpen(tile) ? 1 : all.chance(tile));
    }
    return judged;
}

TEST(Review, AgreesWithEnumeration) {
    Random random(51);
    std::map<std::pair<Action, Judgement>, int> seen;
    for (int round = 0; round < 2500; ++round) {
        Game game(test::randomSample(random, 5).layout);
        for (int turn = 0; turn < 60 && !game.isOver(); ++turn) {
            const int tile = random.below(game.grid().tileCount());
            const bool flags =
                game.layout()->hasMine(tile) ? random.below(8) > 0 : random.below(6) == 0;
            const Action action =
                game.position().isOpen(tile) ? Action::Chord : (flags ? Action::Flag : Action::Dig);
            game.apply({action, game.grid().pointOf(tile)});
        }
        for (const ReviewedMove& ours : review(game)) {
            const Move& move = game.moves()[ours.move];
            const Position before = game.after(ours.move).position();
            const ReviewedMove theirs = judgeByEnumeration(before, move);
            ASSERT_EQ(ours.judgement, theirs.judgement) << round;
            ASSERT_NEAR(ours.mineChance, theirs.mineChance, 1e-12) << round;
            ASSERT_NEAR(ours.lowestChance, theirs.lowestChance, 1e-12) << round;
            if (ours.judgement != Judgement::Proved) {
                const int safest = before.grid().indexOf(*ours.safestTile);
                const test::Enumeration all = test::enumerate(before);
                ASSERT_EQ(ours.hadSafeTile, all.isSafe(safest));
                ASSERT_EQ(ours.hadWrongFlag, all.isSafe(safest) && before.isFlagged(safest));
                const bool misled = move.action == Action::Chord && ours.hadWrongFlag &&
                                    squaredDistance(*ours.safestTile, move.tile) <= 2;
                for (int tile = 0; !misled && tile < before.grid().tileCount(); ++tile) {
                    ASSERT_TRUE(before.isOpen(tile) || !all.isSafe(tile) ||
                                squaredDistance(before.grid().pointOf(tile), move.tile) >=
                                    squaredDistance(*ours.safestTile, move.tile))
                        << round;
                }
            }
            ++seen[{move.action, ours.judgement}];
        }
    }
    EXPECT_EQ(seen.size(), 8U);
}

TEST(Review, AFirstDigThatWasPromisedSafeIsNoGuess) {
    Game game(test::layoutOf({"S*."}));
    game.apply({Action::Dig, {0, 0}});
    EXPECT_EQ(review(game).at(0).judgement, Judgement::Proved);
}

/// Digs at random until the game ends, checking each dig on a mine. Returns the digs forgiven.
void playForgiving(Game& game, Random& random, std::int64_t budget, int& forgiven) {
    while (!game.isOver()) {
        const int tile = random.below(game.grid().tileCount());
        const Position before = game.position();
        Move move{Action::Dig, game.grid().pointOf(tile)};
        if (game.layout()->hasMine(tile)) {
            move.redrawn =
                redrawToForgive(*game.layout(), before, move.tile, random, Budget(budget));
            const test::Enumeration all = test::enumerate(before);
            const bool deserved = !anySafe(before, all) && !all.isMine(tile);
            ASSERT_TRUE(budget < kDefaultBudget || move.redrawn.empty() != deserved);
        }
        game.apply(move);
        forgiven += move.redrawn.empty() ? 0 : 1;
        ASSERT_TRUE(move.redrawn.empty() || game.phase() != Phase::Lost);
        ASSERT_EQ(game.layout()->size(), before.size());
        for (int shown = 0; shown < game.grid().tileCount(); ++shown) {
            ASSERT_TRUE(!game.position().isOpen(shown) ||
                        (!game.layout()->hasMine(shown) &&
                         game.layout()->number(shown) == game.position().number(shown)));
        }
    }
}

TEST(Forgiving, NeverContradictsAShownNumberAndIsPartOfTheRecord) {
    Random random(52);
    for (const std::int64_t budget : {kDefaultBudget, std::int64_t{25}}) {
        int forgiven = 0;
        for (int round = 0; round < 1000; ++round) {
            const Layout first = test::randomSample(random, 6).layout;
            Game game(first);
            ASSERT_NO_FATAL_FAILURE(playForgiving(game, random, budget, forgiven)) << round;
            ASSERT_EQ(game.after(0).layout(), first);
            ASSERT_EQ(game.after(game.moves().size()).layout(), game.layout());
        }
        EXPECT_GT(forgiven, 400);
    }
}

TEST(Forgiving, RedrawsUniformly) {
    Game game(test::layoutOf({".*..*", ".....", "*.*.."}));
    game.apply({Action::Dig, {0, 0}});
    game.apply({Action::Dig, {3, 1}});
    Position ifSafe = game.position();
    ifSafe.open(1, 0);
    const auto layouts =
        static_cast<int>(test::enumerate(ifSafe, test::everyNumberOf(game.position())).layouts);
    Random random(53);
    std::map<std::vector<int>, int> seen;
    for (int round = 0; round < layouts * 400; ++round) {
        ++seen[redrawToForgive(*game.layout(), game.position(), {1, 0}, random,
                               Budget(kDefaultBudget))];
    }
    ASSERT_GT(layouts, 10);
    ASSERT_EQ(std::ssize(seen), layouts);
    for (const auto& [redrawn, count] : seen) {
        EXPECT_NEAR(count, 400, 90);
    }
}

// The board is so long that two of its parts and most of its interior are far from the dig.
TEST(Forgiving, KeepsAUniformLayoutUniform) {
    const Position position = test::positionOf({".1.1.......1.1..1..."}, 5);
    const Grid grid = position.grid();
    const auto fits = [&](const Layout& layout) {
        return std::ranges::all_of(std::array{1, 3, 11, 13, 16}, [&](int clue) {
            return !layout.hasMine(clue) && layout.number(clue) == 1;
        });
    };
    std::vector<Layout> mined;
    std::map<unsigned, int> seen;
    for (unsigned mines = 0; mines < 1U << grid.tileCount(); ++mines) {
        if (std::popcount(mines) != position.size().mines) {
            continue;
        }
        Layout layout(grid);
        forEachBit(mines, [&](int tile) { layout.setMine(tile, true); });
        if (fits(layout) && layout.hasMine(0)) {
            mined.push_back(layout);
        } else if (fits(layout)) {
            seen[mines] = 0;
        }
    }
    const std::size_t layouts = seen.size();
    Random random(54);
    for (std::size_t round = 0; round < layouts * 200; ++round) {
        const Layout& layout = mined[random.below(static_cast<int>(mined.size()))];
        unsigned mines = 0;
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            mines |= (layout.hasMine(tile) ? 1U : 0U) << tile;
        }
        for (const int tile :
             redrawToForgive(layout, position, {}, random, Budget(kDefaultBudget))) {
            mines ^= 1U << tile;
        }
        ++seen[mines];
    }
    ASSERT_GT(layouts, 20U);
    ASSERT_EQ(seen.size(), layouts);
    for (const auto& [mines, count] : seen) {
        EXPECT_NEAR(count, 200, 60);
    }
}

TEST(Forgiving, MovesFewMinesHoweverLargeTheBoard) {
    Random random(55);
    Game game(randomLayout({{200, 200}, 28'000}, {100, 100}, FirstClick::Safe, random));
    game.apply({Action::Dig, {100, 100}});
    int forgiven = 0;
    for (int turn = 0; turn < 30; ++turn) {
        Move move{Action::Dig, {5 + 6 * turn, 5 + 6 * turn}};
        if (game.layout()->hasMine(game.grid().indexOf(move.tile))) {
            move.redrawn = redrawToForgive(*game.layout(), game.position(), move.tile, random,
                                           Budget(kDefaultBudget));
            ++forgiven;
        }
        game.apply(move);
        ASSERT_EQ(game.phase(), Phase::Playing);
        ASSERT_EQ(game.layout()->mineCount(), 28'000);
        ASSERT_LT(move.redrawn.size(), 200U);
    }
    EXPECT_GT(forgiven, 10);
}

} // namespace
} // namespace surefoot::mines
