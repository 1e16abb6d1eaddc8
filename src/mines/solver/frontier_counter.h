#pragma once

#include "core/budget.h"
#include "core/random.h"
#include "mines/solver/layout_counter.h"

#include <span>
#include <vector>

namespace surefoot::mines {

/// Charts every part of a Knowledge and counts its layouts. A part that has not changed since the
/// last call is not charted again, but is charged for, so the past never changes an answer.
class FrontierCounter {
public:
    enum class Outcome { Counted, Impossible, OverBudget };

    /// Applies the one-number rule to `knowledge`, and settles nothing else.
    Outcome take(Knowledge& knowledge, Budget& budget);

    // The rest holds after a Counted outcome, for the same knowledge, until the next take().

    std::span<const ChartedPart> parts() const { return std::span(parts_).first(partCount_); }
    const LayoutCount& layoutCount() const { return layoutCount_; }

    /// Calls `visit(cell, verdict)` for every tile that was unknown. It may settle that tile.
    template <typename Visit>
    void forEachVerdict(const Knowledge& knowledge, Visit&& visit) const;

    /// The same for those that touched a clue.
    template <typename Visit>
    void forEachFrontierVerdict(Visit&& visit) const;

    /// The mines among the unknown tiles in one layout, uniform among all that fit.
    std::vector<Cell> drawMines(const Knowledge& knowledge, Random& random) const;

private:
    bool chart(const Knowledge& knowledge, Cell clue, ChartedPart& charted, Budget& budget);
    template <typename Visit>
    void forEachInterior(const Knowledge& knowledge, Visit&& visit) const;

    PartFinder finder_;
    DiagramBuilder builder_;
    LayoutCounter layoutCounter_;
    LayoutCount layoutCount_;
    std::vector<ChartedPart> parts_;
    std::size_t partCount_ = 0;
    /// The parts of the last call, and for each cell where among them one may begin with it.
    std::vector<ChartedPart> earlier_;
    std::vector<std::uint32_t> places_;
    Grid grid_;
};

template <typename Visit>
void FrontierCounter::forEachInterior(const Knowledge& knowledge, Visit&& visit) const {
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown && !finder_.hasSeen(cell)) {
            visit(cell);
        }
    }
}

template <typename Visit>
void FrontierCounter::forEachVerdict(const Knowledge& knowledge, Visit&& visit) const {
    forEachInterior(knowledge, [&](Cell cell) { visit(cell, layoutCount_.interior); });
    forEachFrontierVerdict(visit);
}

template <typename Visit>
void FrontierCounter::forEachFrontierVerdict(Visit&& visit) const {
    auto verdict = layoutCount_.boxes.begin();
    for (const ChartedPart& charted : parts()) {
        for (const Part::Box& box : charted.part.boxes) {
            for (const Cell cell : charted.part.cellsOf(box)) {
                visit(cell, *verdict);
            }
            ++verdict;
        }
    }
}

} // namespace surefoot::mines
