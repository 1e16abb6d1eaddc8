#include "mines/solver/estimate.h"

#include <algorithm>
#include <array>

// Belief propagation: each clue tells each of its tiles how it shifts the tile's odds, given what
// the other clues say of the other tiles. One prior, tuned each round, stands for the mine count.

namespace surefoot::mines {
namespace {

constexpr int kRounds = 14;
constexpr double kLongestOdds = 999;

double bounded(double odds) {
    return std::clamp(odds, 1 / kLongestOdds, kLongestOdds);
}

using Shifts = std::array<float, 8>;

/// Updates what one clue says, and with it `evidence`, the product of all that is said of a tile.
void consult(const Knowledge& knowledge, Cell clue, double prior, Shifts& shifts,
             std::vector<double>& evidence) {
    const Ring ring = knowledge.unknownAround(clue);
    const int need = knowledge.need(clue);
    std::array<double, 8> odds{};
    forEachBit(ring, [&](int direction) {
        odds[direction] =
            bounded(prior * evidence[knowledge.neighbour(clue, direction)] / shifts[direction]);
    });
    forEachBit(ring, [&](int direction) {
        std::array<double, 9> ways{1};
        forEachBit(ring & ~(1U << direction), [&](int other) {
            for (int mines = need; mines > 0; --mines) {
                ways[mines] += ways[mines - 1] * odds[other];
            }
        });
        // Half a step, or the short loops of a grid would set the beliefs swinging.
        const double said = bounded(ways[need - 1] / ways[need]);
        const double old = shifts[direction];
        const double chance = (said / (1 + said) + old / (1 + old)) / 2;
        shifts[direction] = static_cast<float>(chance / (1 - chance));
        evidence[knowledge.neighbour(clue, direction)] *= shifts[direction] / old;
    });
}

} // namespace

void estimateChances(Knowledge& knowledge, std::span<Verdict> tiles, const Budget& budget) {
    const std::vector<Cell>& clues = knowledge.clues();
    std::vector<Cell> unknown;
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown) {
            unknown.push_back(cell);
        }
    }
    std::vector<double> evidence(knowledge.cellCount(), 1);
    std::vector<Shifts> shifts(clues.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    const auto oddsOfCount = [&](double mines) {
        return (mines + 0.01) / (knowledge.unknownCount() - mines + 0.01);
    };
    const double wanted =
        oddsOfCount(std::clamp(knowledge.minesLeft(), 0, knowledge.unknownCount()));
    double prior = wanted;
    const auto chanceOf = [&](Cell cell) {
        const double odds = bounded(prior * evidence[cell]);
        return odds / (1 + odds);
    };

    for (int round = 0; round < kRounds && !budget.isCancelled(); ++round) {
        for (std::size_t index = 0; index < clues.size(); ++index) {
            consult(knowledge, clues[index], prior, shifts[index], evidence);
        }
        double expected = 0;
        for (const Cell cell : unknown) {
            expected += chanceOf(cell);
        }
        prior = bounded(prior * wanted / oddsOfCount(expected));
    }
    for (const Cell cell : unknown) {
        tiles[knowledge.tileOf(cell)].mineChance = chanceOf(cell);
    }
}

} // namespace surefoot::mines
