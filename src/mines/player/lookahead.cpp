#include "mines/player/lookahead.h"

namespace surefoot::mines {
namespace {

double appraise(const Situation& situation) {
    const Knowledge& knowledge = situation.knowledge();
    double least = situation.interiorCount() > 0 ? situation.interiorRisk() : 1;
    double second = least;
    const auto offer = [&](Cell cell, double risk) {
        if (risk < second && !situation.isPlainlyDead(cell)) {
            second = std::max(least, risk);
            least = std::min(least, risk);
        }
    };
    for (const Cell cell : knowledge.safeCells()) {
        offer(cell, 0);
    }
    for (const Cell cell : situation.frontier()) {
        offer(cell, situation.risk(cell));
    }
    return least == 1 ? 1 : 1 - 0.8 * least - 0.2 * (second == 1 ? least : second);
}

} // namespace

std::optional<double> Lookahead::score(const Situation& situation, const Candidate& candidate,
                                       Budget& budget) {
    const Knowledge& knowledge = situation.knowledge();
    double sum = 0;
    double left = candidate.safety;
    for (int mines = 0; mines <= ringSize(knowledge.unknownAround(candidate.cell)) && left > 1e-4;
         ++mines) {
        next_.assume(knowledge).open(candidate.cell, mines - knowledge.need(candidate.cell));
        const Survey::Outcome outcome = next_.count(survey_, budget);
        if (outcome == Survey::Outcome::OverBudget) {
            return std::nullopt;
        }
        if (outcome == Survey::Outcome::Counted) {
            const auto chance = static_cast<double>(next_.layouts() / situation.layouts());
            left -= chance;
            sum += chance * appraise(next_);
        }
    }
    const double owed =
        std::min(candidate.stake.inside + candidate.stake.hiding, 1 - candidate.safety);
    return sum * (1 + 0.9 * owed / candidate.safety);
}

Cell Lookahead::choose(const Situation& situation, std::span<const Candidate> candidates,
                       Budget& budget) {
    Cell best = candidates.front().cell;
    double bestScore = 0;
    for (const Candidate& candidate : candidates) {
        const std::optional<double> worth = score(situation, candidate, budget);
        if (!worth) {
            break;
        }
        if (*worth > bestScore) {
            bestScore = *worth;
            best = candidate.cell;
        }
    }
    return best;
}

} // namespace surefoot::mines
