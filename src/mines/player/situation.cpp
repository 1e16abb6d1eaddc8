#include "mines/player/situation.h"

namespace surefoot::mines {

bool chargeForCopy(const Knowledge& knowledge, Budget& budget) {
    // Copying this many cells takes about as long as one step of a diagram.
    constexpr int kCellsInStep = 16;
    return budget.spend(knowledge.cellCount() / kCellsInStep);
}

FrontierCounter::Outcome Situation::count(FrontierCounter& frontier, Budget& budget) {
    if (!chargeForCopy(knowledge_, budget)) {
        return FrontierCounter::Outcome::OverBudget;
    }
    const FrontierCounter::Outcome outcome = frontier.take(knowledge_, budget);
    if (outcome != FrontierCounter::Outcome::Counted) {
        return outcome;
    }
    layouts_ = frontier.layoutCount().layouts;
    interiorRisk_ = frontier.layoutCount().interior.mineChance;
    frontier_.clear();
    marks_.resize(knowledge_.cellCount());
    ++round_;
    const Fact interior = frontier.layoutCount().interior.fact;
    frontier.forEachFrontierVerdict([&](Cell cell, const Verdict& verdict) {
        marks_[cell] = {verdict.mineChance, round_};
        if (verdict.fact == Fact::Unknown) {
            frontier_.push_back(cell);
        } else {
            knowledge_.settle(cell, verdict.fact);
        }
    });
    for (Cell cell = 0; interior != Fact::Unknown && interiorCount() > 0; ++cell) {
        if (knowledge_.fact(cell) == Fact::Unknown && isInterior(cell)) {
            knowledge_.settle(cell, interior);
        }
    }
    return outcome;
}

bool Situation::isPlainlyDead(Cell cell) const {
    const Ring ours = knowledge_.unknownAround(cell);
    if (ours == 0 || !knowledge_.grid().isSquare()) {
        return ours == 0;
    }
    // Such a clue touches all of the tile's unknown neighbours, so look around any one of them.
    const int toShared = std::countr_zero(ours);
    const Cell shared = knowledge_.neighbour(cell, toShared);
    if (isInterior(shared)) {
        return false;
    }
    bool dead = false;
    forEachBit(knowledge_.openAround(shared), [&](int toClue) {
        const Ring theirs = knowledge_.unknownAround(knowledge_.neighbour(shared, toClue));
        // Both rings as seen from the shared tile, whose frame has room for them.
        const std::uint64_t centre = framedCentre(opposite(toShared));
        dead = dead || (framed(theirs, toClue) & ~centre) == framed(ours, opposite(toShared));
    });
    return dead;
}

} // namespace surefoot::mines
