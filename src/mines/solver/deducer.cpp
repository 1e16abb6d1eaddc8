#include "mines/solver/deducer.h"

namespace surefoot::mines {
namespace {

constexpr std::array kEscalation{Logic::TwoNumbers, Logic::Chain, Logic::MineCount};

bool settleBox(Knowledge& knowledge, const Part& part, const Part::Box& box, Fact fact) {
    if (fact == Fact::Unknown) {
        return false;
    }
    for (const Cell cell : part.cellsOf(box)) {
        knowledge.settle(cell, fact);
    }
    return true;
}

Fact factOf(std::span<const Diagram::Edge> layer, int boxSize) {
    bool mine = false;
    bool safe = false;
    for (const Diagram::Edge edge : layer) {
        mine = mine || edge.mines > 0;
        safe = safe || edge.mines < boxSize;
    }
    if (mine == safe) {
        return Fact::Unknown;
    }
    return mine ? Fact::Mine : Fact::Safe;
}

/// With mines and safe tiles to spare however the clues are met, the count rules nothing out.
bool countCanMatter(Knowledge& knowledge) {
    int spareMines = knowledge.minesLeft();
    int spareSafes = knowledge.unknownCount() - knowledge.minesLeft();
    for (const Cell clue : knowledge.clues()) {
        spareMines -= knowledge.need(clue);
        spareSafes -= ringSize(knowledge.unknownAround(clue)) - knowledge.need(clue);
    }
    return spareMines <= 0 || spareSafes <= 0;
}

} // namespace

std::optional<Logic> Deducer::findSafe(Knowledge& knowledge, Budget& budget, Logic hardest) {
    Logic used = Logic::OneNumber;
    for (std::size_t rung = 0;;) {
        knowledge.applySingles();
        if (knowledge.hasSafeCell()) {
            return used;
        }
        if (rung == kEscalation.size() || kEscalation[rung] > hardest) {
            return std::nullopt;
        }
        used = std::max(used, kEscalation[rung]);
        rung = step(knowledge, budget, kEscalation[rung]) ? 0 : rung + 1;
    }
}

bool Deducer::settleAll(Knowledge& knowledge, Budget& budget, Logic hardest) {
    skippedWork_ = false;
    knowledge.applySingles();
    for (std::size_t rung = 0; rung < kEscalation.size() && kEscalation[rung] <= hardest;) {
        rung = step(knowledge, budget, kEscalation[rung]) ? 0 : rung + 1;
        knowledge.applySingles();
    }
    return !skippedWork_;
}

bool Deducer::step(Knowledge& knowledge, Budget& budget, Logic logic) {
    if (knowledge.isContradictory()) {
        return false;
    }
    if (logic == Logic::TwoNumbers) {
        return knowledge.applyPair();
    }
    return logic == Logic::Chain ? applyChains(knowledge, budget)
                                 : applyMineCount(knowledge, budget);
}

bool Deducer::applyChains(Knowledge& knowledge, Budget& budget) {
    auto& [part, diagram] = charted_;
    finder_.beginRound(knowledge);
    for (Cell clue = 0; (clue = knowledge.takeChangedClue()) != Knowledge::kNoCell;) {
        if (finder_.hasSeen(clue)) {
            continue;
        }
        finder_.find(knowledge, clue, part);
        if (part.clues.size() <= 2) {
            continue; // The two-number rule has had all there is.
        }
        if (!builder_.build(part, diagram, budget)) {
            skippedWork_ = true;
            continue;
        }
        if (diagram.isEmpty()) {
            knowledge.markContradictory();
            return false;
        }
        bool settled = false;
        for (std::size_t box = 0; box < part.boxes.size(); ++box) {
            const Fact fact = factOf(diagram.layer(box), part.boxes[box].size);
            settled = settleBox(knowledge, part, part.boxes[box], fact) || settled;
        }
        if (settled) {
            return true;
        }
    }
    return false;
}

bool Deducer::applyMineCount(Knowledge& knowledge, Budget& budget) {
    if (!countCanMatter(knowledge)) {
        return false;
    }
    const FrontierCounter::Outcome outcome = frontier_.take(knowledge, budget);
    skippedWork_ = skippedWork_ || outcome == FrontierCounter::Outcome::OverBudget;
    if (outcome == FrontierCounter::Outcome::Impossible) {
        knowledge.markContradictory();
    }
    const int unknownBefore = knowledge.unknownCount();
    if (outcome == FrontierCounter::Outcome::Counted) {
        frontier_.forEachVerdict(knowledge, [&](Cell cell, const Verdict& verdict) {
            if (verdict.fact != Fact::Unknown) {
                knowledge.settle(cell, verdict.fact);
            }
        });
    }
    return knowledge.unknownCount() < unknownBefore;
}

} // namespace surefoot::mines
