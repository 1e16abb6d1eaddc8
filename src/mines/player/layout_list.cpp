#include "mines/player/layout_list.h"

#include <algorithm>
#include <bitset>

namespace surefoot::mines {
namespace {

/// The diagrams of some parts and then the interior, joined end to end.
class Paths {
public:
    Paths(std::span<const ChartedPart> parts, int interiorTiles) : nodes_(1) {
        int firstTile = 0;
        for (const auto& [part, diagram] : parts) {
            const int first = static_cast<int>(nodes_.size()) - 1;
            nodes_.resize(first + diagram.nodeCount);
            for (std::size_t box = 0; box < part.boxes.size(); ++box) {
                for (const Diagram::Edge edge : diagram.layer(box)) {
                    add({first + edge.from, first + edge.to, edge.mines}, firstTile,
                        part.boxes[box].size);
                }
                firstTile += part.boxes[box].size;
            }
        }
        const int last = static_cast<int>(nodes_.size()) - 1;
        for (int mines = 0; mines <= interiorTiles; ++mines) {
            add({last, last + 1, mines}, firstTile, interiorTiles);
        }
        nodes_.emplace_back().minesToEnd[0] = true;
        for (std::size_t index = edges_.size(); index-- > 0;) {
            const Diagram::Edge edge = edges_[index];
            nodes_[edge.from].minesToEnd |= nodes_[edge.to].minesToEnd << edge.mines;
        }
    }

    /// The number of mines, if it is the same on every path.
    std::optional<int> fixedMines() const {
        const Counts counts = nodes_.front().minesToEnd;
        int mines = 0;
        while (counts.any() && !counts[mines]) {
            ++mines;
        }
        return counts.count() == 1 ? std::optional(mines) : std::nullopt;
    }

    /// Adds each way to finish `laid` from a node. False once there are more than `most`.
    bool list(int from, int mines, TileBits laid, std::vector<TileBits>& layouts,
              std::size_t most) const {
        if (mines == 0) {
            layouts.push_back(laid);
            return layouts.size() <= most;
        }
        const Node& node = nodes_[from];
        for (const Diagram::Edge edge : std::span(edges_).subspan(node.firstEdge, node.edgeCount)) {
            if (edge.mines > mines || !nodes_[edge.to].minesToEnd[mines - edge.mines]) {
                continue;
            }
            const auto goOn = [&](TileBits more) {
                return list(edge.to, mines - edge.mines, more, layouts, most);
            };
            if (!choose(node.firstTile, node.tileCount, edge.mines, laid, goOn)) {
                return false;
            }
        }
        return true;
    }

private:
    using Counts = std::bitset<LayoutList::kMostTiles + 1>;

    struct Node {
        int firstEdge = 0;
        int edgeCount = 0;
        int firstTile = 0;
        int tileCount = 0;
        /// The numbers of mines that the rest of a path can hold.
        Counts minesToEnd;
    };

    void add(Diagram::Edge edge, int firstTile, int tileCount) {
        Node& node = nodes_[edge.from];
        if (node.edgeCount == 0) {
            node = {static_cast<int>(edges_.size()), 0, firstTile, tileCount, {}};
        }
        ++node.edgeCount;
        edges_.push_back(edge);
    }

    /// Visits each way to add `mines` to a run of tiles, until a visit returns false.
    template <typename Visit>
    static bool choose(int first, int tiles, int mines, TileBits laid, const Visit& visit) {
        if (mines == 0) {
            return visit(laid);
        }
        for (int top = mines - 1; top < tiles; ++top) {
            if (!choose(first, top, mines - 1, laid | TileBits{1} << (first + top), visit)) {
                return false;
            }
        }
        return true;
    }

    std::vector<Node> nodes_;
    std::vector<Diagram::Edge> edges_;
};

/// Fills in the neighbours. False if a tile touches an unknown one that is not in the list.
bool linkTiles(const Knowledge& knowledge, LayoutList& list) {
    for (const Cell cell : list.cells) {
        TileBits around = 0;
        for (unsigned ring = knowledge.unknownAround(cell); ring != 0; ring &= ring - 1) {
            const auto found = std::find(list.cells.begin(), list.cells.end(),
                                         knowledge.neighbour(cell, std::countr_zero(ring)));
            if (found == list.cells.end()) {
                return false;
            }
            around |= TileBits{1} << (found - list.cells.begin());
        }
        list.neighbours.push_back(around);
    }
    return true;
}

} // namespace

std::optional<LayoutList> listBoard(const Knowledge& knowledge, std::span<const ChartedPart> parts,
                                    std::size_t mostLayouts) {
    if (knowledge.unknownCount() > static_cast<int>(LayoutList::kMostTiles)) {
        return std::nullopt;
    }
    LayoutList list;
    for (const ChartedPart& charted : parts) {
        list.cells.insert(list.cells.end(), charted.part.cells.begin(), charted.part.cells.end());
    }
    const Paths paths(parts, knowledge.unknownCount() - static_cast<int>(list.cells.size()));
    for (Cell cell = 0; std::ssize(list.cells) < knowledge.unknownCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Unknown && knowledge.openAround(cell) == 0) {
            list.cells.push_back(cell);
        }
    }
    linkTiles(knowledge, list);
    if (!paths.list(0, knowledge.minesLeft(), 0, list.layouts, mostLayouts)) {
        return std::nullopt;
    }
    return list;
}

std::optional<LayoutList> listEnclosed(const Knowledge& knowledge, const ChartedPart& charted,
                                       std::size_t mostLayouts) {
    if (charted.part.cells.size() > LayoutList::kMostTiles) {
        return std::nullopt;
    }
    LayoutList list{charted.part.cells, {}, {}};
    if (!linkTiles(knowledge, list)) {
        return std::nullopt;
    }
    const Paths paths({&charted, 1}, 0);
    const std::optional<int> mines = paths.fixedMines();
    if (!mines || !paths.list(0, *mines, 0, list.layouts, mostLayouts)) {
        return std::nullopt;
    }
    return list;
}

} // namespace surefoot::mines
