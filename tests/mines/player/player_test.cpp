#include "mines/player/coin_flips.h"
#include "mines/player/endgame.h"
#include "mines/player/player.h"
#include "mines/solver/odds.h"
#include "support/boards.h"
#include "support/brute_force.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>

namespace surefoot::mines {
namespace {

/// Perfect play on a small position, by trying every tile in every set of layouts.
class PerfectPlay {
public:
    explicit PerfectPlay(const Position& position) {
        const int tileCount = position.grid().tileCount();
        for (int tile = 0; tile < tileCount; ++tile) {
            rings_.push_back(0);
            for (const int other : test::touching(position.grid(), tile)) {
                rings_.back() |= 1U << other;
            }
        }
        for (unsigned mines = 0; mines < 1U << tileCount; ++mines) {
            bool fits = std::popcount(mines) == position.size().mines;
            for (int tile = 0; fits && tile < tileCount; ++tile) {
                fits = !position.isOpen(tile) || shown(mines, tile) == position.number(tile);
            }
            if (fits) {
                layouts_.push_back(mines);
            }
        }
    }

    std::size_t layoutCount() const { return layouts_.size(); }
    int wins() { return winsOf(layouts_); }
    int winsAfter(int tile) { return winsAfter(layouts_, tile); }

private:
    using Layouts = std::vector<unsigned>;

    int shown(unsigned mines, int tile) const {
        return (mines >> tile & 1) != 0 ? -1 : std::popcount(mines & rings_[tile]);
    }

    int winsAfter(const Layouts& layouts, int tile) {
        std::map<int, Layouts> groups;
        for (const unsigned mines : layouts) {
            groups[shown(mines, tile)].push_back(mines);
        }
        int sum = 0;
        for (const auto& [number, group] : groups) {
            sum += number >= 0 && groups.size() > 1 ? winsOf(group) : 0;
        }
        return sum;
    }

    int winsOf(const Layouts& layouts) {
        if (!known_.contains(layouts)) {
            int best = 1;
            for (int tile = 0; tile < std::ssize(rings_); ++tile) {
                best = std::max(best, winsAfter(layouts, tile));
            }
            known_[layouts] = best;
        }
        return known_[layouts];
    }

    std::vector<unsigned> rings_;
    Layouts layouts_;
    std::map<Layouts, int> known_;
};

/// A small position that needs a guess, counted as the player counts it.
struct Dilemma {
    explicit Dilemma(Random& random) {
        do {
            position = test::randomSample(random, 6).position;
        } while (position.grid().tileCount() > 16 || !needsGuess());
    }

    bool needsGuess() {
        Knowledge& knowledge = situation.assume(Knowledge(position));
        situation.count(frontier, budget);
        frontier.take(knowledge, budget);
        return !knowledge.hasSafeCell() && knowledge.unknownCount() > 0 &&
               static_cast<double>(situation.layouts()) <= 80;
    }

    int tileOf(Cell cell) const { return situation.knowledge().tileOf(cell); }

    Position position{{{1, 1}, 0}};
    Situation situation;
    FrontierCounter frontier;
    Budget budget{kDefaultBudget};
};

Layout seededLayout(BoardSize size, int game) {
    Random random(41, game);
    return randomLayout(size, bestStart(size.grid, FirstClick::Safe), FirstClick::Safe, random);
}

TEST(Endgame, WinsAsManyLayoutsAsPerfectPlay) {
    Random random(42);
    for (int round = 0; round < 600; ++round) {
        Dilemma dilemma(random);
        PerfectPlay perfect(dilemma.position);
        const LayoutList list =
            *listBoard(dilemma.situation.knowledge(), dilemma.frontier.parts(), 80);
        ASSERT_EQ(list.layouts.size(), perfect.layoutCount());
        const EndgamePlan plan = *searchEndgame(list, {}, dilemma.budget);
        ASSERT_EQ(plan.wins, perfect.wins()) << round;
        ASSERT_EQ(plan.wins, perfect.winsAfter(dilemma.tileOf(plan.first))) << round;

        const EndgamePlan narrow = *searchEndgame(list, {2, 1}, dilemma.budget);
        ASSERT_LE(narrow.wins, perfect.winsAfter(dilemma.tileOf(narrow.first))) << round;
        ASSERT_FALSE(listBoard(dilemma.situation.knowledge(), dilemma.frontier.parts(),
                               list.layouts.size() - 1));
        Budget spent(-1);
        ASSERT_FALSE(searchEndgame(list, {}, spent));
    }
}

TEST(Player, TakesCoinFlipsAndEnclosedPartsFirstAtNoCost) {
    Random random(43);
    std::array<int, 3> found{};
    for (int round = 0; round < 1500; ++round) {
        Dilemma dilemma(random);
        std::array<std::optional<Cell>, 3> choices{findCertainFlip(dilemma.situation)};
        for (const ChartedPart& charted : dilemma.frontier.parts()) {
            if (const auto list = listEnclosed(dilemma.situation.knowledge(), charted, 80)) {
                choices[1] = searchEndgame(*list, {}, dilemma.budget)->first;
            }
        }
        PossibleFlips flips;
        flips.find(dilemma.situation, dilemma.frontier, dilemma.budget);
        choices[2] = flips.freeGuess();

        PerfectPlay perfect(dilemma.position);
        for (std::size_t kind = 0; kind < choices.size(); ++kind) {
            if (choices[kind]) {
                ++found[kind];
                ASSERT_EQ(perfect.winsAfter(dilemma.tileOf(*choices[kind])), perfect.wins())
                    << round << ' ' << kind;
            }
        }
    }
    EXPECT_GT(*std::min_element(found.begin(), found.end()), 50);
}

TEST(Player, OpensASafeTileIfThereIsOneAndNeverACertainMine) {
    Random random(44);
    for (int round = 0; round < 1500; ++round) {
        Position position = test::randomSample(random, 6).position;
        if (round % 5 == 0) {
            position.open(random.below(position.grid().tileCount()), random.below(4));
        }
        const test::Enumeration all = test::enumerate(position);
        double least = 1;
        for (int tile = 0; all.layouts > 0 && tile < position.grid().tileCount(); ++tile) {
            least = position.isOpen(tile) ? least : std::min(least, all.chance(tile));
        }
        const int effort = round % 2;
        const std::optional<Point> choice = bestTile(position, effort);
        ASSERT_EQ(choice.has_value(), least < 1) << round;
        if (choice) {
            const int tile = position.grid().indexOf(*choice);
            ASSERT_FALSE(position.isOpen(tile) || all.isMine(tile)) << round;
            if (least == 0 || effort == 0) {
                ASSERT_NEAR(all.chance(tile), least, 1e-9) << round;
            }
        }
    }
}

TEST(Player, PlaysAGameJustAsItAdvisesMoveByMove) {
    for (int index = 0; index < 80; ++index) {
        const Layout layout = seededLayout({{9, 9}, 17}, index);
        const int effort = index % 4 == 0 ? 0 : kDefaultEffort;
        Game game(layout);
        for (std::optional<Point> tile = layout.start(); !game.isOver();
             tile = bestTile(game.position(), effort)) {
            game.apply({Action::Dig, *tile});
        }
        ASSERT_EQ(wins(layout, effort), game.phase() == Phase::Won) << index;
    }
}

TEST(Player, BeginsInTheCornerAndTriesAnotherAfterALoneNumber) {
    Position position({{30, 16}, 99});
    for (int effort = 0; effort <= kMostEffort; ++effort) {
        EXPECT_EQ(bestTile(position, effort), Point{});
    }
    position.open(0, 2);
    for (int effort = 1; effort <= kMostEffort; ++effort) {
        const Point tile = *bestTile(position, effort);
        EXPECT_TRUE(tile.x % 29 == 0 && tile.y % 15 == 0);
    }
}

TEST(Player, AnswersPastTheBudgetAndWhenStopped) {
    // Numbers on every other tile of every other row make one part, too wide to count.
    Layout layout({141, 141});
    Random random(45);
    const auto showsNumber = [&](int tile) {
        const Point point = layout.grid().pointOf(tile);
        return point.x % 2 == 1 && point.y % 2 == 1;
    };
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        layout.setMine(tile, !showsNumber(tile) && random.below(2) == 0);
    }
    Position position(layout.size());
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        if (showsNumber(tile) && layout.number(tile) >= 2 && layout.number(tile) <= 6) {
            position.open(tile, layout.number(tile));
        }
    }
    ASSERT_FALSE(Analyzer().analyze(position)->exact);
    std::stop_source source;
    source.request_stop();
    for (const std::stop_token& stop : {std::stop_token(), source.get_token()}) {
        const std::optional<Point> tile = bestTile(position, kDefaultEffort, stop);
        ASSERT_TRUE(tile);
        EXPECT_FALSE(position.isOpen(layout.grid().indexOf(*tile)));
    }
}

} // namespace
} // namespace surefoot::mines
