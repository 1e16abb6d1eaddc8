#pragma once

#include "core/budget.h"
#include "mines/solver/part.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::mines {

/// Every way to fill a part with mines, as the paths through a layered graph.
///
/// Layer N decides how many mines box N holds. A node stands for what the half-finished clues
/// still need. Fillings that agree on that share a node, so the graph grows with a frontier's
/// length where the number of fillings grows exponentially.
struct Diagram {
    struct Edge {
        int from = 0;
        int to = 0;
        int mines = 0;
    };

    /// Where a list of numbers, one for each count of mines from `fewest` to `most`, is stored.
    struct Run {
        int fewest = 0;
        int most = 0;
        int start = 0;

        int length() const { return most - fewest + 1; }
        int at(int mines) const { return start + mines - fewest; }
    };

    std::span<const Edge> layer(std::size_t box) const {
        return std::span(edges).subspan(layerStarts[box], layerStarts[box + 1] - layerStarts[box]);
    }

    /// No filling satisfies the clues.
    bool isEmpty() const { return edges.empty(); }

    /// Each lies on a path from the first node to the last.
    std::vector<Edge> edges;
    std::vector<int> layerStarts;
    int nodeCount = 0;
    /// For each node, the mines that the paths to it can hold. The runs lie end to end.
    std::vector<Run> runs;
    std::int64_t numberCount = 0;
    /// The numbers that one pass along the edges reads.
    std::int64_t countingWork = 0;
    /// The steps that it took to build.
    std::int64_t work = 0;
};

class DiagramBuilder {
public:
    /// Fills `diagram`, reusing its memory. False if the part is too tangled for the budget.
    bool build(const Part& part, Diagram& diagram, Budget& budget);

private:
    /// A half-finished clue keeps its need in a slot of four bits in a node's state.
    struct Progress {
        int slot = -1;
        int tilesLeft = 0;
    };

    template <std::size_t Words>
    struct Layers {
        using State = std::array<std::uint64_t, Words>;
        std::vector<State> current;
        std::vector<State> next;
    };

    int assignSlots(const Part& part);
    template <std::size_t Words>
    bool expand(const Part& part, Layers<Words>& layers, Diagram& diagram, Budget& budget);
    template <typename State>
    int intern(std::vector<State>& states, const State& state);
    void prune(Diagram& diagram);

    std::vector<Progress> progress_;
    Layers<1> narrow_;
    Layers<4> wide_;
    std::vector<int> table_;
    std::vector<int> alive_;
    std::vector<int> keptBefore_;
};

} // namespace surefoot::mines
