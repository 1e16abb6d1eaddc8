#include "bench.h"
#include "mines/coach/redraw.h"
#include "mines/player/player.h"
#include "mines/records/recording.h"
#include "mines/solver/odds.h"
#include "support/boards.h"

#include <algorithm>
#include <cmath>

namespace surefoot::bench {
namespace {

using namespace mines;

constexpr BoardSize kExpertSize{{30, 16}, 99};
constexpr std::uint64_t kSolverSeed = 2026;

Layout benchLayout(BoardSize size, FirstClick firstClick, int game) {
    Random random(kSolverSeed, game);
    return randomLayout(size, bestStart(size.grid, firstClick), firstClick, random);
}

/// Any tile that is safe and not open, from those that touch a number if there are some.
Cell luckyGuess(const Layout& layout, const Knowledge& knowledge, Random& random) {
    std::vector<Cell> near;
    std::vector<Cell> far;
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown && !layout.hasMine(knowledge.tileOf(cell))) {
            (knowledge.openAround(cell) != 0 ? near : far).push_back(cell);
        }
    }
    const std::vector<Cell>& cells = near.empty() ? far : near;
    return cells[random.below(static_cast<int>(cells.size()))];
}

/// Every position with no safe tile, in order, from games played to the end by lucky guesses.
std::vector<Position> stuckPositions(BoardSize size, int games) {
    std::vector<Position> positions;
    Deducer deducer;
    Random random(kSolverSeed);
    for (int game = 0; game < games; ++game) {
        const Layout layout = benchLayout(size, FirstClick::Opening, game);
        Position position(size);
        Knowledge knowledge(size);
        knowledge.settle(knowledge.cellOf(*layout.start()), Fact::Safe);
        for (int closed = size.grid.tileCount() - size.mines; closed > 0; --closed) {
            Budget budget(kDefaultBudget);
            const bool stuck = !deducer.findSafe(knowledge, budget);
            if (stuck) {
                positions.push_back(position);
            }
            const Cell cell = stuck ? luckyGuess(layout, knowledge, random) : knowledge.safeCell();
            const int tile = knowledge.tileOf(cell);
            position.open(tile, layout.number(tile));
            knowledge.open(cell, layout.number(tile));
        }
    }
    return positions;
}

/// So that an analyzer has nothing to reuse from one position to the next.
std::vector<Position> shuffled(std::vector<Position> positions) {
    Random random(kSolverSeed);
    for (int left = static_cast<int>(positions.size()); left > 1; --left) {
        std::swap(positions[left - 1], positions[random.below(left)]);
    }
    return positions;
}

struct OddsTimes {
    std::vector<double> milliseconds;
    int inexact = 0;
};

OddsTimes timeOdds(const std::vector<Position>& positions) {
    Analyzer analyzer;
    OddsTimes times;
    for (const Position& position : positions) {
        times.milliseconds.push_back(
            millisecondsOf([&] { times.inexact += analyzer.analyze(position)->exact ? 0 : 1; }));
    }
    return times;
}

struct Tally {
    double percent = 0;
    double error = 0;
    double millisecondsEach = 0;
};

Tally playExpert(FirstClick firstClick, int effort, int games) {
    int won = 0;
    const double time = millisecondsOf([&] {
        for (int game = 0; game < games; ++game) {
            won += wins(benchLayout(kExpertSize, firstClick, game), effort) ? 1 : 0;
        }
    });
    const double share = static_cast<double>(won) / games;
    return {100 * share, 100 * std::sqrt(share * (1 - share) / games), time / games};
}

} // namespace

void odds() {
    const std::vector<Position> expert = stuckPositions(kExpertSize, 2000);
    const OddsTimes fresh = timeOdds(shuffled(expert));
    report("Odds, Expert with no safe tile, median", percentile(fresh.milliseconds, 0.5),
           "best peer (stated)", 0.04, "ms", 0.25);
    report("Odds, the same, 99th percentile", percentile(fresh.milliseconds, 0.99),
           "best peer (stated)", 0.74, "ms", 0.25);
    note(QString("%1 positions, shuffled. In the order of play, with parts to reuse: median %2 ms.")
             .arg(expert.size())
             .arg(percentile(timeOdds(expert).milliseconds, 0.5), 0, 'g', 3));

    for (const int mineCount : {2500, 2700}) {
        const OddsTimes large = timeOdds(shuffled(stuckPositions({{100, 100}, mineCount}, 20)));
        report(QString("Odds, 100x100/%1, slowest").arg(mineCount),
               percentile(large.milliseconds, 1), "best peer (stated)", 70, "ms", 10.0 / 70);
        note(QString("%1 positions, %2 inexact, median %3 ms.")
                 .arg(large.milliseconds.size())
                 .arg(large.inexact)
                 .arg(percentile(large.milliseconds, 0.5), 0, 'g', 3));
    }
}

void estimates() {
    constexpr std::array kEdges{0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95};
    for (const auto& [size, percentOpen, boards] :
         {std::tuple(BoardSize{{100, 100}, 2500}, 30, 20),
          std::tuple(BoardSize{{100, 100}, 3500}, 50, 20),
          std::tuple(BoardSize{{1000, 1000}, 250'000}, 30, 1)}) {
        Random random(kSolverSeed);
        std::array<double, kEdges.size() + 1> tiles{};
        std::array<double, kEdges.size() + 1> excess{};
        std::vector<double> times;
        for (int board = 0; board < boards; ++board) {
            const test::Sample sample = test::scatteredSample(random, size, percentOpen);
            Odds odds;
            times.push_back(millisecondsOf([&] { odds = *Analyzer().analyze(sample.position); }));
            for (int tile = 0; tile < size.grid.tileCount(); ++tile) {
                if (const auto [chance, fact] = odds.tiles[tile]; fact == Fact::Unknown) {
                    const auto band = std::ranges::upper_bound(kEdges, chance) - kEdges.begin();
                    ++tiles[band];
                    excess[band] += (sample.layout.hasMine(tile) ? 1 : 0) - chance;
                }
            }
        }
        double worst = 0;
        for (std::size_t band = 0; band < tiles.size(); ++band) {
            worst = std::max(worst, 100 * std::abs(excess[band]) / tiles[band]);
        }
        report(QString("Estimates, %1x%1/%2 with %3% open, the worst band's error")
                   .arg(size.grid.width)
                   .arg(size.mines)
                   .arg(percentOpen),
               worst, "the limit", 5, "points", 1);
        note(QString("The median answer took %1 ms.").arg(percentile(times, 0.5), 0, 'f', 0));
    }
}

void forgiving() {
    const auto play = [](int side) {
        Random random(kSolverSeed);
        Game game(randomLayout({{side, side}, side * side * 7 / 10}, {}, FirstClick::Safe, random));
        game.apply({Action::Dig, {}});
        for (int dig = 0; dig < 60; ++dig) {
            Move move{Action::Dig, {10 + dig % 8 * 11, 10 + dig / 8 * 11}};
            if (game.layout()->hasMine(game.grid().indexOf(move.tile))) {
                move.redrawn = redrawToForgive(*game.layout(), game.position(), move.tile, random,
                                               Budget(kDefaultBudget));
            }
            game.apply(move);
        }
        note(QString("On %1x%1, undoing the last of %2 digs takes %3 ms.")
                 .arg(side)
                 .arg(game.moves().size())
                 .arg(millisecondsOf([&] { game.after(game.moves().size() - 1); }), 0, 'g', 2));
        return static_cast<double>(StepEncoder().news(game.moves(), {}).size()) / 1024;
    };
    const double small = play(100);
    report("Forgiving, 60 digs stored, 1000x1000/700000", play(1000), "100x100/7000", small, "KiB",
           2);
}

void player() {
    constexpr int kGames = 3000;
    for (const FirstClick firstClick : {FirstClick::Safe, FirstClick::Opening}) {
        const bool safe = firstClick == FirstClick::Safe;
        const Tally ours = playExpert(firstClick, kDefaultEffort, kGames);
        const Tally plain = playExpert(firstClick, 0, kGames);
        report(safe ? "Expert game, safe start" : "Expert game, opening start",
               ours.millisecondsEach, "JSMinesweeper (stated)", 43, "ms", 10.0 / 43);
        note(
            QString("Won %1% of %2 (standard error %3); lowest probability won %4%; published %5%.")
                .arg(ours.percent, 0, 'f', 1)
                .arg(kGames)
                .arg(ours.error, 0, 'f', 1)
                .arg(plain.percent, 0, 'f', 1)
                .arg(safe ? 41 : 54.3));
    }

    double slowest = 0;
    for (const auto& [size, games] :
         {std::pair(kExpertSize, 400), std::pair(BoardSize{{100, 100}, 2500}, 1)}) {
        for (const Position& position : stuckPositions(size, games)) {
            slowest = std::max(slowest, millisecondsOf([&] { bestTile(position); }));
        }
    }
    report("Slowest guess, Expert and 100x100/2500", slowest, "best peer (stated)", 17'000, "ms",
           1.0 / 17);
}

} // namespace surefoot::bench
