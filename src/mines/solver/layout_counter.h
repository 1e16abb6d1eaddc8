#pragma once

#include "core/budget.h"
#include "core/random.h"
#include "core/wide_float.h"
#include "mines/solver/diagram.h"

#include <span>
#include <vector>

namespace surefoot::mines {

struct ChartedPart {
    Part part;
    Diagram diagram;
};

/// What the layouts say of one tile.
struct Verdict {
    double mineChance = 0;
    /// Safe or Mine only where every layout agrees; never from rounding the chance.
    Fact fact = Fact::Unknown;
};

/// A count of all the layouts that fit the clues and the number of mines.
struct LayoutCount {
    WideFloat layouts;
    /// For each box of each part in turn.
    std::vector<Verdict> boxes;
    /// For the unknown tiles that touch no clue.
    Verdict interior;
};

/// Counts forwards and backwards along each part's diagram, and through a balanced tree of parts.
class LayoutCounter {
public:
    /// Fills `layoutCount`, reusing its memory. No diagram is empty. False if the budget ran out.
    bool take(std::span<const ChartedPart> parts, int unknownTiles, int mines,
              LayoutCount& layoutCount, Budget& budget);

    /// The mines in each box in one layout, uniform among those just counted. There must be one.
    std::vector<int> drawBoxCounts(std::span<const ChartedPart> parts, Random& random) const;

private:
    using Run = Diagram::Run;

    template <typename Number>
    struct Sums {
        /// The ways to reach a node, by the mines used so far.
        std::vector<Number> before;
        /// The ways to finish the whole board from there.
        std::vector<Number> after;
    };

    bool layOutRuns(std::span<const ChartedPart> parts, Budget& budget);
    bool joins(std::size_t place) const { return place > 0 && place >= firstNumbers_.size(); }
    /// The place in the tree of the first of the two runs that the one at `place` joins.
    std::size_t firstChild(std::size_t place) const { return 2 * (place - firstNumbers_.size()); }
    template <typename Number>
    void countForwards(std::span<const ChartedPart> parts, Sums<Number>& sums) const;
    template <typename Number>
    void countInterior(int tiles, int mines, Sums<Number>& sums, LayoutCount& layoutCount) const;
    template <typename Number>
    void countBackwards(std::span<const ChartedPart> parts, Sums<Number>& sums,
                        LayoutCount& layoutCount) const;

    template <typename Number>
    std::vector<int> drawBackwards(std::span<const ChartedPart> parts, const Sums<Number>& sums,
                                   Random& random) const;

    /// Where the runs of each part's nodes begin.
    std::vector<int> firstNumbers_;
    /// A run for each part, and then one for each two runs before it, in turn. The last is all.
    std::vector<Run> tree_;
    int numberCount_ = 0;
    bool usedSmall_ = true;
    Sums<double> small_;
    Sums<WideFloat> large_;
};

} // namespace surefoot::mines
