#include "mines/player/candidates.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// Below this share of the best promise, a guess almost never turns out best.
constexpr double kLeastPromise = 0.87;
/// What a guess gains if it is sure to show the least number that it can.
constexpr double kWorthOfClearing = 0.12;

/// Out in the open, one tile is much like another, and a corner is better than any of them.
bool standsOut(const Situation& situation, Cell interior) {
    const Knowledge& knowledge = situation.knowledge();
    const Ring ring = knowledge.unknownAround(interior);
    bool nearFrontier = false;
    forEachBit(ring, [&](int direction) {
        nearFrontier =
            nearFrontier || !situation.isInterior(knowledge.neighbour(interior, direction));
    });
    return nearFrontier || (ringSize(ring) != 8 && ringSize(ring) != 5) ||
           situation.interiorCount() < 30;
}

Candidate candidateAt(const Situation& situation, const PossibleFlips& flips, Cell cell) {
    const Knowledge& knowledge = situation.knowledge();
    Candidate candidate{cell, 1 - situation.risk(cell), flips.stakeOf(cell)};
    // Tiles beyond the frontier blur what the number says about the frontier.
    double clear = 1;
    forEachBit(knowledge.unknownAround(cell), [&](int direction) {
        const Cell around = knowledge.neighbour(cell, direction);
        clear *= 1 - (situation.isInterior(around) ? situation.interiorRisk() : 0.05);
    });
    const double owed =
        std::min(candidate.stake.inside + candidate.stake.hiding, situation.risk(cell));
    candidate.promise = (candidate.safety + owed) *
                        (situation.isPlainlyDead(cell) ? 0.5 : 1 + kWorthOfClearing * clear);
    return candidate;
}

} // namespace

std::vector<Candidate> pickCandidates(const Situation& situation, const PossibleFlips& flips,
                                      std::size_t most) {
    const Knowledge& knowledge = situation.knowledge();
    std::vector<Candidate> candidates;
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown &&
            (!situation.isInterior(cell) || standsOut(situation, cell))) {
            candidates.push_back(candidateAt(situation, flips, cell));
        }
    }
    const auto kept = static_cast<std::ptrdiff_t>(std::min(most, candidates.size()));
    std::partial_sort(candidates.begin(), candidates.begin() + kept, candidates.end(),
                      [](const Candidate& a, const Candidate& b) {
                          return a.promise != b.promise ? a.promise > b.promise : a.cell < b.cell;
                      });
    candidates.resize(kept);
    const double least = candidates.front().promise * kLeastPromise;
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return candidate.promise < least; });
    return candidates;
}

} // namespace surefoot::mines
