#include "mines/player/candidates.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// Below this share of the best promise, a guess almost never turns out best.
constexpr double kLeastPromise = 0.85;
/// Puts a tile that teaches nothing behind the others.
constexpr double kDeadPromise = 0.5;
constexpr int kSmallInterior = 30;

/// Out in the open or along an edge, one tile is much like another, and a corner is better.
bool standsOut(const Situation& situation, Cell interior) {
    const Knowledge& knowledge = situation.knowledge();
    const Ring ring = knowledge.unknownAround(interior);
    bool nearFrontier = false;
    forEachBit(ring, [&](int direction) {
        nearFrontier =
            nearFrontier || !situation.isInterior(knowledge.neighbour(interior, direction));
    });
    return nearFrontier || (ringSize(ring) != 8 && ringSize(ring) != 5) ||
           situation.interiorCount() < kSmallInterior;
}

} // namespace

std::vector<Prospect> pickCandidates(const Situation& situation, const PositionEvaluator& evaluator,
                                     std::size_t most) {
    const Knowledge& knowledge = situation.knowledge();
    std::vector<Prospect> candidates;
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown &&
            (!situation.isInterior(cell) || standsOut(situation, cell))) {
            const double share = situation.isPlainlyDead(cell) ? kDeadPromise : 1;
            candidates.push_back({cell, share * evaluator.promiseOf(situation, cell)});
        }
    }
    keepBest(candidates, most, kLeastPromise);
    return candidates;
}

void keepBest(std::vector<Prospect>& prospects, std::size_t most, double leastShare) {
    const auto kept = static_cast<std::ptrdiff_t>(std::min(most, prospects.size()));
    std::partial_sort(prospects.begin(), prospects.begin() + kept, prospects.end(),
                      [](const Prospect& a, const Prospect& b) {
                          return a.promise != b.promise ? a.promise > b.promise : a.cell < b.cell;
                      });
    prospects.resize(kept);
    while (prospects.size() > 1 &&
           prospects.back().promise < prospects.front().promise * leastShare) {
        prospects.pop_back();
    }
}

} // namespace surefoot::mines
