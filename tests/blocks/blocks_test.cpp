#include "blocks/rules/review.h"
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

TEST(Blocks, AHalfTurnIsTwoQuarterTurnsOrNothing) {
    Random random(4);
    int refused = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        for (Game game(seed, Mode::Marathon, 20); !game.isOver();) {
            const auto twice = [&](Command turn) {
                Game tried = game;
                const bool first = tried.apply(inputOf(turn));
                return first && tried.apply(inputOf(turn)) ? std::optional(tried.piece())
                                                           : std::nullopt;
            };
            const std::optional<Piece> right = twice(Command::TurnRight);
            const std::optional<Piece> expected = right ? right : twice(Command::TurnLeft);
            const Piece before = game.piece();
            ASSERT_EQ(game.apply(inputOf(Command::TurnHalf)), expected.has_value());
            ASSERT_EQ(game.piece(), expected.value_or(before));
            refused += expected ? 0 : 1;
            game.apply({random.below(6), random.below(2)});
            game.advanceTo(game.time() + 60);
        }
    }
    EXPECT_GT(refused, 0);
}

/// Plays a place by the fewest presses that the real rules allow, found by trying every sequence.
/// `<` and `>` tap, `[` and `]` hold to the wall, and `r`, `l` and `h` turn.
std::optional<Game> afterAtMost(int presses, const Game& game, const Piece& place) {
    if (coverTheSame(game.well().dropped(game.piece()), place)) {
        return game;
    }
    for (const char key : std::string_view(presses > 0 ? "<>[]rlh" : "")) {
        Game next = game;
        if (key == 'h') {
            next.apply(inputOf(Command::TurnHalf));
        } else {
            playKeys(next,
                     key == '[' ? "<<<<<<<<<" : (key == ']' ? ">>>>>>>>>" : std::string(1, key)));
        }
        if (std::optional<Game> reached = afterAtMost(presses - 1, next, place)) {
            return reached;
        }
    }
    return std::nullopt;
}

TEST(Blocks, TheFewestPressesAreThoseOfTryingEverySequence) {
    for (const Shape shape : kAllShapes) {
        const Game game = gameWith({shape});
        const std::vector<Placement> places = placementsOf({}, shape);
        const bool isSymmetric = shape == Shape::I || shape == Shape::S || shape == Shape::Z;
        EXPECT_EQ(places.size(), shape == Shape::O ? 9U : (isSymmetric ? 17U : 34U));
        for (const auto& [piece, presses] : places) {
            EXPECT_TRUE(afterAtMost(presses, game, piece));
            EXPECT_TRUE(presses == 0 || !afterAtMost(presses - 1, game, piece));
        }
    }
}

TEST(Blocks, AdviceIsTrueAndKeepsAWellLow) {
    Random random(8);
    Well well;
    for (int piece = 0; piece < 400; ++piece) {
        const Advice advice = advise(well, kAllShapes[random.below(kShapeCount)]).value();
        ASSERT_TRUE(well.fits(advice.piece) && well.dropped(advice.piece) == advice.piece);
        const int holes = well.holes();
        ASSERT_EQ(std::ssize(well.lock(advice.piece)), advice.lines);
        ASSERT_EQ(well.holes() - holes, advice.newHoles);
        ASSERT_EQ(advice.cleanPlaces == 0, advice.newHoles > 0);
    }
    EXPECT_LT(blocksIn(well), 100);
    EXPECT_EQ(wellOf({
                         "##........",
                         ".#.#......",
                         "..#.......",
                     })
                  .holes(),
              4);
    // An S cannot lie on a flat floor, and an O can.
    EXPECT_TRUE(advise(gameWith({Shape::S, Shape::O}))->holdsFirst);
}

TEST(Blocks, AReviewFindsTheHoleAndTheWastedPresses) {
    const Game start = gameWith({Shape::T, Shape::O});
    std::vector<TimedInput> inputs;
    // The T goes down point first, by two turns where one would do. The O is tapped to the wall.
    for (const Command command : {Command::TurnRight, Command::TurnRight, Command::HardDrop,
                                  Command::Right, Command::Right, Command::Right, Command::Right}) {
        inputs.push_back({10, inputOf(command)});
        if (command == Command::Right) {
            inputs.push_back({10, inputOf(command, 0)});
        }
    }
    const Review found = review(start, inputs, 21'000, true);
    ASSERT_EQ(found.misdrops.size(), 1U);
    EXPECT_EQ(found.misdrops[0].before.inputs, 2U);
    EXPECT_EQ(found.misdrops[0].cleaner.newHoles, 0);
    EXPECT_EQ(found.presses, 6);
    EXPECT_EQ(found.wasted, 1 + 3);
    EXPECT_EQ(review(start, inputs, 21'000, false).wasted, 3);
}

TEST(Blocks, DigEndsWithItsLastRubble) {
    Game game(2, Mode::Dig);
    EXPECT_EQ(blocksIn(game.well()), kRubbleRows * (kWellWidth - 1));
    while (!game.isOver()) {
        for (const Input input : test::blocksMoves(game)) {
            game.apply(input);
        }
        int rubble = 0;
        for (int y = 0; y < kWellHeight; ++y) {
            rubble += std::ranges::count(game.well().row(y), Shape::Rubble) > 0 ? 1 : 0;
        }
        ASSERT_EQ(game.rowsLeft(), rubble);
    }
    EXPECT_TRUE(game.isComplete());
}

TEST(Blocks, PracticeWaitsAndTakesPiecesBack) {
    Game game(2, Mode::Practice);
    game.advanceTo(3'600'000);
    EXPECT_EQ(game.piece(), entering(game.piece().shape));
    playKeys(game, "v");
    game.advanceTo(7'200'000);
    EXPECT_TRUE(game.tally().pieces == 0 && game.piece().lowestRow() == 0);
    game.apply(inputOf(Command::HardDrop));
    std::vector<Game> earlier;
    while (earlier.size() < 30) {
        earlier.push_back(game);
        game.apply(inputOf(Command::Hold, earlier.size() % 3 == 0 ? 1 : -1));
        for (const Input input : test::blocksMoves(game)) {
            game.apply(input);
        }
    }
    for (; !earlier.empty(); earlier.pop_back()) {
        const Game& then = earlier.back();
        ASSERT_TRUE(game.apply(inputOf(Command::Undo)));
        ASSERT_TRUE(game.well() == then.well() && game.piece() == then.piece() &&
                    game.held() == then.held() && game.next(4) == then.next(4) &&
                    game.tally() == then.tally());
    }
    Game ranked(2, Mode::Sprint);
    ranked.apply(inputOf(Command::HardDrop));
    EXPECT_FALSE(ranked.apply(inputOf(Command::Undo)));
}

} // namespace
} // namespace surefoot::blocks
