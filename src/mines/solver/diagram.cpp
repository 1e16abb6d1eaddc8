#include "mines/solver/diagram.h"

#include <algorithm>
#include <limits>

namespace surefoot::mines {
namespace {

constexpr int kSlotsInWord = 16;
constexpr int kMostSlots = 64;
/// Bounds one diagram's memory, whatever the budget.
constexpr std::size_t kMostEdges = 2'000'000;
/// Below this many states, a scan finds one sooner than a hash table does.
constexpr std::size_t kMostScanned = 12;

void measureRuns(Diagram& diagram) {
    diagram.runs.assign(diagram.nodeCount, {std::numeric_limits<int>::max(), -1, 0});
    Diagram::Run* const runs = diagram.runs.data();
    runs[0] = {};
    std::int64_t work = 0;
    for (const Diagram::Edge& edge : diagram.edges) {
        const int fewest = runs[edge.from].fewest + edge.mines;
        const int most = runs[edge.from].most + edge.mines;
        Diagram::Run& to = runs[edge.to];
        to.fewest = std::min(to.fewest, fewest);
        to.most = std::max(to.most, most);
        work += most - fewest + 1;
    }
    std::int64_t numbers = 0;
    for (Diagram::Run& run : diagram.runs) {
        run.start = static_cast<int>(numbers); // If this wraps, no count will take the diagram.
        numbers += run.most < 0 ? 0 : run.length();
    }
    diagram.numberCount = numbers;
    diagram.countingWork = work;
}

} // namespace

bool DiagramBuilder::build(const Part& part, Diagram& diagram, Budget& budget) {
    const int slots = assignSlots(part);
    if (slots > kMostSlots) {
        return false;
    }
    const std::int64_t allowance = budget.left();
    const bool built = slots <= kSlotsInWord ? expand(part, narrow_, diagram, budget)
                                             : expand(part, wide_, diagram, budget);
    if (built) {
        prune(diagram);
        measureRuns(diagram);
        diagram.work = allowance - budget.left();
    }
    return built;
}

int DiagramBuilder::assignSlots(const Part& part) {
    progress_.assign(part.clues.size(), {});
    std::uint64_t taken = 0;
    int slots = 0;
    for (const Part::Box& box : part.boxes) {
        std::uint64_t freed = 0;
        for (const int clue : part.cluesOf(box)) {
            Progress& progress = progress_[clue];
            if (progress.slot < 0) {
                progress = {std::countr_one(taken), part.clues[clue].unknownCount};
                slots = std::max(slots, progress.slot + 1);
                if (slots > kMostSlots) {
                    return slots;
                }
                taken |= std::uint64_t{1} << progress.slot;
            }
            progress.tilesLeft -= box.size;
            freed |= std::uint64_t{progress.tilesLeft == 0} << progress.slot;
        }
        taken &= ~freed;
    }
    return slots;
}

template <typename State>
int DiagramBuilder::intern(std::vector<State>& states, const State& state) {
    if (table_.empty()) {
        for (std::size_t index = 0; index < states.size(); ++index) {
            if (std::equal(state.begin(), state.end(), states[index].begin(), std::equal_to{})) {
                return static_cast<int>(index);
            }
        }
    } else {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : state) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
        }
        std::size_t place = hash >> (64 - std::countr_zero(table_.size()));
        for (; table_[place] >= 0; place = (place + 1) & (table_.size() - 1)) {
            const State& other = states[table_[place]];
            if (std::equal(state.begin(), state.end(), other.begin(), std::equal_to{})) {
                return table_[place];
            }
        }
        table_[place] = static_cast<int>(states.size());
    }
    states.push_back(state);
    return static_cast<int>(states.size()) - 1;
}

template <std::size_t Words>
bool DiagramBuilder::expand(const Part& part, Layers<Words>& layers, Diagram& diagram,
                            Budget& budget) {
    using State = typename Layers<Words>::State;
    const auto wordOf = [](int slot) { return Words == 1 ? 0 : slot / kSlotsInWord; };
    const auto shiftOf = [](int slot) { return slot % kSlotsInWord * 4; };

    diagram.edges.clear();
    diagram.layerStarts.assign(1, 0);
    layers.current.assign(1, State{});
    int firstNode = 0;
    for (const Part::Box& box : part.boxes) {
        State entering{};
        State perMine{};
        for (const int clue : part.cluesOf(box)) {
            Progress& progress = progress_[clue];
            if (progress.tilesLeft == 0) {
                progress.tilesLeft = part.clues[clue].unknownCount;
                entering[wordOf(progress.slot)] |= std::uint64_t(part.clues[clue].need)
                                                   << shiftOf(progress.slot);
            }
            progress.tilesLeft -= box.size;
            perMine[wordOf(progress.slot)] |= std::uint64_t{1} << shiftOf(progress.slot);
        }

        const std::size_t width = layers.current.size();
        if (!budget.spend(static_cast<std::int64_t>(width * Words)) ||
            diagram.edges.size() > kMostEdges) {
            return false;
        }
        table_.assign(width > kMostScanned ? std::bit_ceil(width * (box.size + 2)) : 0, -1);
        layers.next.clear();
        const int firstNext = firstNode + static_cast<int>(width);
        for (std::size_t node = 0; node < width; ++node) {
            State state = layers.current[node];
            for (std::size_t word = 0; word < Words; ++word) {
                state[word] |= entering[word];
            }
            int fewest = 0;
            int most = box.size;
            for (const int clue : part.cluesOf(box)) {
                const Progress progress = progress_[clue];
                const auto need =
                    static_cast<int>((state[wordOf(progress.slot)] >> shiftOf(progress.slot)) & 15);
                fewest = std::max(fewest, need - progress.tilesLeft);
                most = std::min(most, need);
            }
            for (int mines = fewest; mines <= most; ++mines) {
                State after = state;
                for (std::size_t word = 0; word < Words; ++word) {
                    after[word] -= perMine[word] * mines;
                }
                const int to = firstNext + intern(layers.next, after);
                // Field by field: a copy of a freshly built struct stalls the processor.
                Diagram::Edge& edge = diagram.edges.emplace_back();
                edge.from = firstNode + static_cast<int>(node);
                edge.to = to;
                edge.mines = mines;
            }
        }
        diagram.layerStarts.push_back(static_cast<int>(diagram.edges.size()));
        firstNode = firstNext;
        std::swap(layers.current, layers.next);
    }
    // A finished clue needs nothing, so the last layer has one node, or none if no filling fits.
    diagram.nodeCount = firstNode + 1;
    return true;
}

void DiagramBuilder::prune(Diagram& diagram) {
    alive_.assign(diagram.nodeCount, 0);
    alive_.back() = 1;
    int* const alive = alive_.data();
    Diagram::Edge* const edges = diagram.edges.data();
    for (std::size_t index = diagram.edges.size(); index-- > 0;) {
        alive[edges[index].from] |= alive[edges[index].to];
    }
    // How many edges are kept before each. One flat loop spares a mispredicted branch a layer.
    keptBefore_.resize(diagram.edges.size() + 1);
    int kept = 0;
    for (std::size_t index = 0; index < diagram.edges.size(); ++index) {
        const Diagram::Edge edge = edges[index];
        edges[kept] = edge;
        kept += alive[edge.to];
        keptBefore_[index + 1] = kept;
    }
    for (int& layerStart : diagram.layerStarts) {
        layerStart = keptBefore_[layerStart];
    }
    diagram.edges.resize(kept);
}

} // namespace surefoot::mines
