#include "bench.h"
#include "mines/records/entries.h"
#include "mines/training/board_order.h"
#include "mines/training/insights.h"
#include "support/players.h"

namespace surefoot::bench {

using namespace mines;

void studying() {
    constexpr int kGames = 200;
    for (const bool flags : {true, false}) {
        Random random(12);
        double studied = 0;
        double reviewed = 0;
        std::size_t steps = 0;
        for (int number = 0; number < kGames; ++number) {
            const Replay replay = test::playWith({.flags = flags}, {{30, 16}, 99}, random);
            studied += millisecondsOf(
                [&] { steps += notesOf(study(replay, replay.played())).steps.size(); });
            reviewed += millisecondsOf([&] { review(replay.played()); });
        }
        report(flags ? "Studying an Expert game, with flags" : "Studying an Expert game, no flags",
               studied / kGames, "the limit", 10, "ms", 1);
        note(QString("A game has %1 steps. Only judging its moves takes %2 ms.")
                 .arg(steps / kGames)
                 .arg(reviewed / kGames, 0, 'f', 2));
    }
}

void orders() {
    constexpr int kBoards = 40;
    const auto time = [](const QString& name, BoardSize size, const BoardOrder& order) {
        int made = 0;
        const double total = millisecondsOf([&] {
            for (int board = 0; board < kBoards; ++board) {
                made += orderBoard({size, size.grid.centre()}, order, Random(12, board)) ? 1 : 0;
            }
        });
        report(QString("%1, mean of %2").arg(name).arg(made), total / made, "the limit", 250, "ms",
               1);
    };
    constexpr BoardSize kIntermediate{{16, 16}, 40};
    time("Evil", {{30, 20}, 130}, {kEvilStalls});
    time("Expert, 12 stalls", {{30, 16}, 99}, {12});
    time("16x16/40, 6 stalls", kIntermediate, {6});
    for (const auto& [pattern, key] : kPatternKeys) {
        if (const Idea idea = ideaOf(pattern);
            idea.family == Family::OneOne || idea.family == Family::OneTwo) {
            time("16x16/40, " + keyOf(idea), kIntermediate, {.idea = idea});
        }
    }
}

} // namespace surefoot::bench
