#include "bench.h"
#include "mines/puzzle/fresh_puzzles.h"
#include "mines/rules/game.h"
#include "mines/rules/keys.h"
#include "mines/solver/generator.h"
#include "mines/solver/odds.h"

#include <algorithm>

namespace surefoot::bench {

void grids() {
    using namespace mines;
    constexpr int kBoards = 200;
    for (const auto& [kind, key] : kGridKeys) {
        const BoardSize size = *sizeOn(kind, Level::Expert);
        const double time = millisecondsOf([&] {
            for (int board = 0; board < kBoards; ++board) {
                generate({size, size.grid.centre()}, Random(15, board));
            }
        });
        report(QString("A no-guess Expert board, %1").arg(key.data()), time / kBoards, "the goal",
               20, "ms", 1);
        // Classic games, which go on with a lucky guess wherever no tile is safe.
        std::vector<double> times;
        int inexact = 0;
        for (int board = 0; board < kBoards / 2; ++board) {
            Random random(16, board);
            Game game(randomLayout(size, size.grid.centre(), FirstClick::Opening, random));
            for (game.apply({Action::Dig, size.grid.centre()}); !game.isOver();) {
                Odds odds;
                times.push_back(
                    millisecondsOf([&] { odds = *Analyzer().analyze(game.position()); }));
                inexact += odds.exact ? 0 : 1;
                const auto riskOf = [&](int tile) {
                    return game.position().isOpen(tile) || game.layout()->hasMine(tile)
                               ? 2
                               : odds.tiles[tile].mineChance;
                };
                int safest = 0;
                for (int tile = 0; tile < size.grid.tileCount(); ++tile) {
                    safest = riskOf(tile) < riskOf(safest) ? tile : safest;
                }
                for (int tile = 0; tile < size.grid.tileCount(); ++tile) {
                    if (tile == safest || odds.tiles[tile].fact == Fact::Safe) {
                        game.apply({Action::Dig, size.grid.pointOf(tile)});
                    }
                }
            }
        }
        note(QString("Odds of %1 positions: median %2 ms, slowest %3 ms, %4 not exact.")
                 .arg(times.size())
                 .arg(percentile(times, 0.5), 0, 'f', 3)
                 .arg(percentile(times, 1), 0, 'f', 1)
                 .arg(inexact));
    }
}

void puzzles() {
    using namespace mines;
    constexpr int kPuzzles = 20;
    for (int difficulty = 1; difficulty <= kHardestPuzzle; ++difficulty) {
        std::vector<double> times;
        std::vector<double> stalls;
        std::vector<double> longest;
        for (int seed = 0; seed < kPuzzles; ++seed) {
            Random random(17, seed);
            const Recipe recipe = freshRecipe(difficulty, {}, {}, random);
            std::optional<MadePuzzle> made;
            times.push_back(
                millisecondsOf([&] { made = makePuzzle(recipe, random, kFreshPuzzleWork); }));
            stalls.push_back(made.value().stalls);
            longest.push_back(std::ranges::max(made->solution.lengths));
        }
        report(QString("A fresh puzzle of difficulty %1, slowest").arg(difficulty),
               percentile(times, 1), "the goal", 1000, "ms", 1);
        note(QString("Medians: %1 ms, %2 stalls, and %3 clues in the longest step.")
                 .arg(percentile(times, 0.5), 0, 'f', 0)
                 .arg(percentile(stalls, 0.5))
                 .arg(percentile(longest, 0.5)));
    }
}

} // namespace surefoot::bench
