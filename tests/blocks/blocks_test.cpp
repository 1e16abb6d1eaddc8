#include "support/bots.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace surefoot::blocks {
namespace {

/// The rows from the top one down to the floor; `#` is a block.
Well wellOf(const std::vector<std::string>& rows) {
    Well well;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < kWellWidth; ++x) {
            if (rows[rows.size() - 1 - y][x] == '#') {
                well.put({x, y}, Shape::Z);
            }
        }
    }
    return well;
}

Game gameWith(const std::vector<Shape>& first, const std::vector<std::string>& rows = {},
              int level = 1) {
    for (std::uint64_t seed = 0;; ++seed) {
        Game game(seed, Mode::Marathon, level, wellOf(rows));
        bool fits = game.piece().shape == first.front();
        for (int place = 1; place < std::ssize(first); ++place) {
            fits = fits && game.next(place - 1) == first[place];
        }
        if (fits) {
            return game;
        }
    }
}

/// `<` and `>` tap, `r` and `l` turn, `v` sinks to the ground, and `!` drops.
void playKeys(Game& game, std::string_view keys) {
    game.apply(inputOf(Command::SoftDropFactor, 0));
    for (const char key : keys) {
        const auto command = static_cast<Command>(std::string_view("<>vrl!").find(key));
        game.apply(inputOf(command));
        if (command <= Command::SoftDrop) {
            game.advanceTo(game.time() + 1);
            game.apply(inputOf(command, 0));
        }
    }
}

Clear lastClear(Game& game) {
    Clear clear;
    for (const Event& event : game.takeEvents()) {
        clear = event.kind == Event::Kind::Locked ? event.clear : clear;
    }
    return clear;
}

int blocksIn(const Well& well) {
    int count = 0;
    for (int cell = 0; cell < kWellWidth * Well::kRows; ++cell) {
        count += well.isFilled({cell % kWellWidth, cell / kWellWidth}) ? 1 : 0;
    }
    return count;
}

TEST(Blocks, PiecesAppearCentredAboveTheWellInBagsOfSeven) {
    Game game(5, Mode::Marathon);
    for (int bag = 0; bag < 20; ++bag) {
        std::set<Shape> seen;
        for (int place = 0; place < kShapeCount; ++place) {
            const Piece piece = game.piece();
            const Shape next = game.next(0);
            std::set<int> columns;
            for (const Point cell : piece.cells()) {
                columns.insert(cell.x);
            }
            EXPECT_EQ(*columns.begin(), piece.shape == Shape::O ? 4 : 3);
            EXPECT_EQ(piece.lowestRow(), kWellHeight);
            seen.insert(piece.shape);
            for (const Input input : test::blocksMoves(game)) {
                game.apply(input);
            }
            EXPECT_EQ(game.piece().shape, next);
        }
        EXPECT_EQ(seen.size(), 7U);
    }
}

TEST(Blocks, GravityFollowsItsFormulaUpToLevelTwenty) {
    for (int level = 1; level <= 20; ++level) {
        const double seconds = std::pow(0.8 - 0.007 * (level - 1), level - 1);
        EXPECT_NEAR(static_cast<double>(nanosecondsARow(level)) / 1e9, seconds, 1e-8);
    }
    EXPECT_EQ(nanosecondsARow(35), nanosecondsARow(20));
    Game game = gameWith({Shape::T});
    game.apply(inputOf(Command::SoftDrop));
    game.advanceTo(200);
    EXPECT_EQ(game.piece().lowestRow(), 15);
    EXPECT_EQ(game.tally().score, 5);
}

TEST(Blocks, AKeyInTheSameStepAsGravityCountsToo) {
    Game game = gameWith({Shape::T});
    game.advanceTo(999);
    const Piece before = game.piece();
    game.advanceTo(1000);
    game.apply(inputOf(Command::Left));
    EXPECT_EQ(game.piece(), before.moved({-1, -1}));
}

TEST(Blocks, TheLastSidewaysKeyWinsUntilItIsLetGo) {
    Game game = gameWith({Shape::T});
    const auto columnAt = [&](Milliseconds time) {
        game.advanceTo(time);
        return game.piece().corner.x;
    };
    game.apply(inputOf(Command::Left));
    EXPECT_EQ(columnAt(166), 2);
    EXPECT_EQ(columnAt(167), 1);
    EXPECT_EQ(columnAt(200), 0);
    game.apply(inputOf(Command::Right));
    EXPECT_EQ(columnAt(400), 3);
    game.apply(inputOf(Command::Right, 0));
    EXPECT_EQ(columnAt(567), 2);
    game.apply(inputOf(Command::RepeatDelay, 0));
    game.apply(inputOf(Command::RepeatInterval, 0));
    game.apply(inputOf(Command::Right));
    EXPECT_EQ(columnAt(568), 7);
}

TEST(Blocks, TurningOnTheFloorPutsTheLockOffFifteenTimes) {
    Game game = gameWith({Shape::O});
    playKeys(game, "v");
    int turns = 0;
    for (; game.tally().pieces == 0 && turns < 100; ++turns) {
        game.apply(inputOf(Command::TurnRight));
        game.advanceTo(game.time() + kLockDelay - 1);
    }
    EXPECT_EQ(turns, 16);
    for (const Shape shape : {Shape::I, Shape::T, Shape::S}) {
        Game spun = gameWith({shape});
        playKeys(spun, "v");
        for (int turn = 0; turn < 40; ++turn) {
            spun.apply(inputOf(Command::TurnLeft));
            spun.advanceTo(spun.time() + 100);
        }
        EXPECT_EQ(spun.tally().pieces, 1);
    }
}

TEST(Blocks, FullRowsThatAreApartAllClear) {
    Game game = gameWith({Shape::I}, {"#########.", "#.#######.", "#########.", "##.######."});
    playKeys(game, "r>>>>!");
    EXPECT_EQ(lastClear(game), Clear{2});
    for (int x = 0; x < kWellWidth; ++x) {
        EXPECT_EQ(game.well().isFilled({x, 1}), x != 1);
        EXPECT_EQ(game.well().isFilled({x, 0}), x != 2);
    }
    EXPECT_EQ(blocksIn(game.well()), 18);
}

TEST(Blocks, TSpinsAreToldApart) {
    Game twice = gameWith({Shape::T}, {"####......", "###...####", "####.#####"});
    playKeys(twice, "rvr!");
    EXPECT_EQ(lastClear(twice), (Clear{2, Spin::Full}));

    Game thrice = gameWith({Shape::T},
                           {"##........", "#.........", "#.########", "#..#######", "#.########"});
    playKeys(thrice, "v<<r!");
    EXPECT_EQ(lastClear(thrice), (Clear{3, Spin::Full}));

    Game mini = gameWith({Shape::T}, {".#########"});
    playKeys(mini, "<<<vr!");
    EXPECT_EQ(lastClear(mini), (Clear{1, Spin::Mini}));

    Game dropped = gameWith({Shape::T}, {".#########"});
    playKeys(dropped, "r<<<<!");
    EXPECT_EQ(lastClear(dropped), Clear{1});
}

TEST(Blocks, HoldWorksOnceAPieceAndTheTopEndsTheGame) {
    Game game = gameWith({Shape::T, Shape::I, Shape::O});
    EXPECT_TRUE(game.apply(inputOf(Command::Hold)) && !game.apply(inputOf(Command::Hold)));
    playKeys(game, "!");
    game.apply(inputOf(Command::Hold));
    EXPECT_TRUE(game.piece().shape == Shape::T && game.held() == Shape::O);
    game.advanceTo(100'000'000);
    EXPECT_TRUE(game.isOver() && !game.isComplete() && game.time() < 1'000'000);
}

TEST(Blocks, SprintAndUltraEndAtTheirGoals) {
    for (const Mode mode : {Mode::Sprint, Mode::Ultra}) {
        Game game(1, mode);
        while (!game.isOver()) {
            for (const Input input : test::blocksMoves(game)) {
                game.apply(input);
            }
            game.advanceTo(game.time() + 701);
        }
        EXPECT_TRUE(game.isComplete());
        EXPECT_EQ(mode == Mode::Ultra ? game.time() : game.tally().lines / 4,
                  mode == Mode::Ultra ? 120'000 : 10);
    }
}

/// Keeps the score from the clears alone, straight from the rules' table.
struct Scorer {
    void count(int lines, Spin spin, bool emptied) {
        const std::vector<int> table = spin == Spin::None   ? std::vector{0, 100, 300, 500, 800}
                                       : spin == Spin::Mini ? std::vector{100, 200, 400}
                                                            : std::vector{400, 800, 1200, 1600};
        double points = table.at(lines);
        if (lines > 0) {
            const bool hard = lines == 4 || spin != Spin::None;
            points = points * (hard && run ? 1.5 : 1) + 50 * streak;
            points += emptied ? std::array{800, 1200, 1800, 2000}[lines - 1] : 0;
            run = hard;
        }
        streak = lines > 0 ? streak + 1 : 0;
        score += std::llround(points) * (1 + cleared / 10);
        cleared += lines;
    }

    std::int64_t score = 0;
    int cleared = 0;
    int streak = 0;
    bool run = false;
};

TEST(Blocks, OnlyAHardClearCarriesARunOn) {
    const std::vector<std::string> rows{"####......", "###...####", "####.#####", "#########.",
                                        "#########.", "#########.", "#########."};
    Game game = gameWith({Shape::T, Shape::I}, rows);
    playKeys(game, "rvr!r>>>>!");
    EXPECT_EQ(lastClear(game), (Clear{4, Spin::None, 1, true}));
    Game plain = gameWith({Shape::O, Shape::I},
                          {"########..", "#########.", "#########.", "#########.", "#########."});
    playKeys(plain, ">>>>!");
    EXPECT_FALSE(lastClear(plain).isHard());
    EXPECT_EQ(pointsFor({4, Spin::None, 1, true, true}, 3), 3 * (1200 + 50 + 2000));
}

TEST(Blocks, ABotsGameAddsUpAndReplays) {
    int pieces = 0;
    int lines = 0;
    for (std::uint64_t seed = 0; pieces < 2000; ++seed) {
        Random random(seed);
        Game game(seed, Mode::Marathon);
        Scorer scorer;
        std::vector<std::pair<Milliseconds, Input>> played;
        while (!game.isOver() && game.tally().pieces < 300) {
            std::vector<Input> inputs = test::blocksMoves(game);
            if (random.below(8) == 0) {
                const int code = 3 + random.below(4);
                inputs.insert(inputs.end() - 1, {code, 1});
            }
            for (const Input input : inputs) {
                game.advanceTo(game.time() + random.below(6));
                game.apply(played.emplace_back(game.time(), input).second);
                for (const Event& event : game.takeEvents()) {
                    scorer.score += 2 * event.distance;
                    if (event.kind == Event::Kind::Locked) {
                        scorer.count(static_cast<int>(event.rows.size()), event.clear.spin,
                                     game.well().isEmpty());
                    }
                }
                ASSERT_TRUE(game.isOver() || game.well().fits(game.piece()));
                ASSERT_EQ(game.tally().score, scorer.score);
            }
            ASSERT_EQ(blocksIn(game.well()), 4 * game.tally().pieces - 10 * game.tally().lines);
        }
        Game again(seed, Mode::Marathon);
        for (const auto& [time, input] : played) {
            again.advanceTo(time - 2); // In other strides than it was played in.
            again.advanceTo(time);
            again.apply(input);
        }
        ASSERT_TRUE(again.well() == game.well() && again.tally() == game.tally());
        pieces += game.tally().pieces;
        lines += game.tally().lines;
    }
    EXPECT_GT(lines, 500);
}

} // namespace
} // namespace surefoot::blocks
