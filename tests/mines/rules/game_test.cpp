#include "mines/rules/journal.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace surefoot::mines {
namespace {

using test::layoutOf;
using test::Rows;
using test::rowsOf;

TEST(Game, AChordWithAMisplacedFlagLosesEvenAsItOpensTheLastSafeTile) {
    // The flood from the chord opens the wrongly flagged tile too.
    Game game(layoutOf({"*..", "...", "..."}));
    game.apply({Action::Dig, {1, 1}});
    game.apply({Action::Flag, {2, 2}});
    const Change change = game.apply({Action::Chord, {1, 1}});
    EXPECT_EQ(game.openedCount(), 8);
    EXPECT_EQ(game.phase(), Phase::Lost);
    EXPECT_EQ(change.exploded, std::vector{0});
}

TEST(Game, AChordWithTooFewOrTooManyFlagsOpensNothing) {
    Game game(layoutOf({"*..", "...", "..."}));
    game.apply({Action::Dig, {1, 1}});
    EXPECT_TRUE(game.apply({Action::Chord, {1, 1}}).isEmpty());
    game.apply({Action::Flag, {0, 0}});
    game.apply({Action::Flag, {1, 0}});
    EXPECT_TRUE(game.apply({Action::Chord, {1, 1}}).isEmpty());
    EXPECT_EQ(game.flagsLeft(), -1);
}

TEST(Game, AFloodOpensAWrongFlagAndGivesItBack) {
    Game game(layoutOf({"....", "...*", "...."}));
    game.apply({Action::Flag, {1, 1}});
    EXPECT_EQ(game.phase(), Phase::Ready);
    game.apply({Action::Dig, {0, 0}});
    EXPECT_EQ(rowsOf(game.position()), (Rows{"001.", "001.", "001."}));
    EXPECT_EQ(game.flagsLeft(), 1);
}

TEST(Game, FlagsOnEveryMineDoNotWin) {
    Game game(layoutOf({".*."}));
    game.apply({Action::Dig, {0, 0}});
    game.apply({Action::Flag, {1, 0}});
    EXPECT_EQ(game.phase(), Phase::Playing);
    game.apply({Action::Dig, {2, 0}});
    EXPECT_EQ(game.phase(), Phase::Won);
    EXPECT_TRUE(game.apply({Action::Unmark, {1, 0}}).isEmpty());
}

TEST(Game, TheFirstDigLandsOnTheStart) {
    Game game(layoutOf({"S.*.*"}));
    EXPECT_EQ(game.apply({Action::Dig, {2, 0}}).move.tile, (Point{0, 0}));
    EXPECT_EQ(rowsOf(game.position()), Rows{"01..."});
}

TEST(Game, APositionWithNoLayoutTakesOnlyMarks) {
    Game game(test::positionOf({"F1.."}, 1));
    EXPECT_TRUE(game.apply({Action::Chord, {1, 0}}).isEmpty());
    EXPECT_TRUE(game.apply({Action::Dig, {2, 0}}).isEmpty());
    EXPECT_FALSE(game.apply({Action::Flag, {3, 0}}).isEmpty());
    EXPECT_EQ(game.flagsLeft(), -1);
}

TEST(Game, AFloodCoversTheLargestBoard) {
    Game game(Layout({kMaxSide, kMaxSide}));
    EXPECT_EQ(game.apply({Action::Dig, {500, 500}}).opened.size(), 1'000'000U);
    EXPECT_EQ(game.phase(), Phase::Won);
}

/// The rules again, on characters, flooding by sweeps until nothing changes.
struct PlainGame {
    const Layout& layout;
    std::string shown = std::string(layout.grid().tileCount(), '.');
    bool lost = false;

    bool isOpen(int tile) const { return shown[tile] >= '0' && shown[tile] <= '8'; }
    auto count(char symbol) const { return std::count(shown.begin(), shown.end(), symbol); }
    bool won() const { return !lost && count('.') + count('F') + count('?') == layout.mineCount(); }

    void open(int tile) {
        lost = lost || layout.hasMine(tile);
        shown[tile] = layout.hasMine(tile) ? shown[tile] : char('0' + layout.number(tile));
    }

    void play(Action action, int tile) {
        const std::vector<int> around = test::touching(layout.grid(), tile);
        const auto isFlag = [&](int other) { return shown[other] == 'F'; };
        if (action == Action::Dig && !isFlag(tile)) {
            open(tile);
        } else if (action == Action::Chord &&
                   shown[tile] == '0' + std::count_if(around.begin(), around.end(), isFlag)) {
            for (const int other : around) {
                isFlag(other) ? void() : open(other);
            }
        } else if (action != Action::Dig && action != Action::Chord && !isOpen(tile)) {
            shown[tile] = action == Action::Flag ? 'F' : (action == Action::Question ? '?' : '.');
        }
        for (std::string before; before != shown;) {
            before = shown;
            for (int zero = 0; zero < std::ssize(shown); ++zero) {
                for (const int other : test::touching(layout.grid(), zero)) {
                    before[zero] == '0' ? open(other) : void();
                }
            }
        }
    }
};

TEST(Game, AgreesWithPlainRulesAndReplaysFromItsMoves) {
    Random random(4);
    std::array<int, 4> endings{};
    for (int round = 0; round < 1500; ++round) {
        const Layout layout = test::randomSample(random, 5).layout;
        Game game(layout);
        PlainGame plain{layout};
        for (int turn = 0; turn < 80 && !game.isOver(); ++turn) {
            const int tile = random.below(layout.grid().tileCount());
            auto action = static_cast<Action>(random.below(5));
            if (action == Action::Dig && layout.hasMine(tile) && random.below(8) > 0) {
                action = Action::Flag;
            }
            game.apply({action, layout.grid().pointOf(tile), turn});
            plain.play(action, tile);
            std::string shown;
            for (const std::string& row : rowsOf(game.position())) {
                shown += row;
            }
            ASSERT_EQ(shown, plain.shown);
            ASSERT_EQ(game.phase() == Phase::Lost, plain.lost);
            ASSERT_EQ(game.phase() == Phase::Won, plain.won() && game.openedCount() > 0);
            ASSERT_EQ(game.flagsLeft(), layout.mineCount() - plain.count('F'));
        }
        Game replay(layout);
        for (const Move& move : game.moves()) {
            replay.apply(move);
        }
        ASSERT_EQ(replay.position(), game.position());
        ++endings[static_cast<int>(game.phase())];
    }
    EXPECT_GT(endings[static_cast<int>(Phase::Won)], 100);
    EXPECT_GT(endings[static_cast<int>(Phase::Lost)], 100);
}

TEST(Journal, NeverNotesThePointerBackInTime) {
    Journal journal;
    for (const Milliseconds time : {50, 49, 50}) {
        journal.notePointer({time, {static_cast<int>(journal.trail.size()), 0}}, true);
    }
    ASSERT_EQ(journal.trail.size(), 2U);
    EXPECT_EQ(journal.trail.back().time, 50);
}

TEST(Journal, AMoveThatIsAmongNoClicksKeepsNone) {
    const Move flag{.action = Action::Flag, .tile = {1, 0}};
    Journal journal;
    journal.clicks = {flag, {.action = Action::Flag, .tile = {2, 0}}};
    journal.keepOnly({{.action = Action::Dig, .tile = {0, 0}}, flag});
    EXPECT_EQ(journal.clicks, std::vector{flag});
}

} // namespace
} // namespace surefoot::mines
