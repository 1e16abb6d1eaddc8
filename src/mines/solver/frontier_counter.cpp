#include "mines/solver/frontier_counter.h"

namespace surefoot::mines {

FrontierCounter::Outcome FrontierCounter::take(Knowledge& knowledge, Budget& budget) {
    const std::vector<Cell>& clues = knowledge.clues();
    if (knowledge.isContradictory()) {
        return Outcome::Impossible;
    }
    if (std::exchange(grid_, knowledge.grid()) != knowledge.grid()) {
        parts_.clear();
        earlier_.clear();
        places_.assign(knowledge.cellCount(), 0);
    }
    std::swap(parts_, earlier_);
    finder_.beginRound(knowledge);
    partCount_ = 0;
    for (const Cell clue : clues) {
        if (finder_.hasSeen(clue)) {
            continue;
        }
        if (partCount_ == parts_.size()) {
            parts_.emplace_back();
        }
        ChartedPart& charted = parts_[partCount_];
        if (!chart(knowledge, clue, charted, budget)) {
            charted.part.clues.clear(); // Its diagram may be unfinished.
            return Outcome::OverBudget;
        }
        places_[clue] = static_cast<std::uint32_t>(partCount_++);
        if (charted.diagram.isEmpty()) {
            return Outcome::Impossible;
        }
    }
    if (!layoutCounter_.take(parts(), knowledge.unknownCount(), knowledge.minesLeft(), layoutCount_,
                             budget)) {
        return Outcome::OverBudget;
    }
    return layoutCount_.layouts == 0.0 ? Outcome::Impossible : Outcome::Counted;
}

bool FrontierCounter::chart(const Knowledge& knowledge, Cell clue, ChartedPart& charted,
                            Budget& budget) {
    if (places_[clue] < earlier_.size()) {
        ChartedPart& old = earlier_[places_[clue]];
        if (!old.part.clues.empty() && old.part.clues.front().cell == clue &&
            finder_.recognise(knowledge, old.part)) {
            std::swap(charted, old);
            bool same = true;
            for (Part::Clue& each : charted.part.clues) {
                same = std::exchange(each.need, knowledge.need(each.cell)) ==
                           knowledge.need(each.cell) &&
                       same;
            }
            return same ? budget.spend(charted.diagram.work)
                        : builder_.build(charted.part, charted.diagram, budget);
        }
    }
    finder_.find(knowledge, clue, charted.part);
    return builder_.build(charted.part, charted.diagram, budget);
}

std::vector<Cell> FrontierCounter::drawMines(const Knowledge& knowledge, Random& random) const {
    std::vector<Cell> mines;
    const auto scatterOver = [&](std::span<const Cell> cells, int count) {
        auto left = static_cast<int>(cells.size());
        for (const Cell cell : cells) {
            if (random.below(left--) < count) {
                mines.push_back(cell);
                --count;
            }
        }
    };

    const std::vector<int> counts = layoutCounter_.drawBoxCounts(parts(), random);
    auto count = counts.begin();
    for (const ChartedPart& charted : parts()) {
        for (const Part::Box& box : charted.part.boxes) {
            scatterOver(charted.part.cellsOf(box), *count++);
        }
    }
    std::vector<Cell> interior;
    forEachInterior(knowledge, [&](Cell cell) { interior.push_back(cell); });
    scatterOver(interior, knowledge.minesLeft() - static_cast<int>(mines.size()));
    return mines;
}

} // namespace surefoot::mines
