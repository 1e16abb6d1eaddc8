#include "mines/solver/layout_counter.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// No count passes 2^tiles, so up to here a double neither overflows nor underflows.
constexpr int kMostTilesForDoubles = 1000;
/// Bounds the memory of a count, whatever the budget.
constexpr std::int64_t kMostNumbers = 2'000'000;
/// Multiplying and adding this many numbers takes about as long as one step of a diagram.
constexpr int kNumbersInStep = 8;

constexpr auto kBoxWays = [] {
    std::array<std::array<double, 9>, 9> ways{};
    for (int tiles = 0; tiles <= 8; ++tiles) {
        ways[tiles][0] = 1;
        for (int mines = 1; mines <= tiles; ++mines) {
            ways[tiles][mines] = ways[tiles - 1][mines - 1] + ways[tiles - 1][mines];
        }
    }
    return ways;
}();

WideFloat factorial(int n) {
    static const std::vector<WideFloat> kTable = [] {
        std::vector<WideFloat> table(4096, 1.0);
        for (std::size_t index = 1; index < table.size(); ++index) {
            table[index] = table[index - 1] * static_cast<double>(index);
        }
        return table;
    }();
    int known = std::min(n, static_cast<int>(kTable.size()) - 1);
    WideFloat product = kTable[known];
    while (known < n) {
        product = product * static_cast<double>(++known);
    }
    return product;
}

template <typename Number>
Verdict verdictOf(Number mined, Number clear) {
    if (mined == Number{}) {
        return {0, Fact::Safe};
    }
    if (clear == Number{}) {
        return {1, Fact::Mine};
    }
    return {static_cast<double>(mined / (mined + clear)), Fact::Unknown};
}

/// One of `count` choices, in proportion to its weight, and never one that weighs nothing.
template <typename WeightOf>
int pickWeighted(int count, Random& random, WeightOf weightOf) {
    decltype(weightOf(0)) sum{};
    int picked = 0;
    for (int choice = 0; choice < count; ++choice) {
        if (const auto weight = weightOf(choice); weight != 0.0) {
            sum += weight;
            picked = random.between(0, 1) < static_cast<double>(weight / sum) ? choice : picked;
        }
    }
    return picked;
}

} // namespace

bool LayoutCounter::take(std::span<const ChartedPart> parts, int unknownTiles, int mines,
                         LayoutCount& layoutCount, Budget& budget) {
    int interiorTiles = unknownTiles;
    std::size_t boxCount = 0;
    for (const ChartedPart& charted : parts) {
        interiorTiles -= static_cast<int>(charted.part.cells.size());
        boxCount += charted.part.boxes.size();
    }
    if (!layOutRuns(parts, budget)) {
        return false;
    }
    layoutCount.boxes.resize(boxCount);
    const auto count = [&](auto& sums) {
        sums.before.assign(numberCount_, {});
        sums.after.assign(numberCount_, {});
        countForwards(parts, sums);
        countInterior(interiorTiles, mines, sums, layoutCount);
        countBackwards(parts, sums, layoutCount);
    };
    usedSmall_ = unknownTiles <= kMostTilesForDoubles;
    if (usedSmall_) {
        count(small_);
    } else {
        count(large_);
    }
    return true;
}

bool LayoutCounter::layOutRuns(std::span<const ChartedPart> parts, Budget& budget) {
    firstNumbers_.clear();
    tree_.clear();
    std::int64_t numbers = 1; // The first is the one way to fill no part at all.
    std::int64_t work = 0;
    for (const ChartedPart& charted : parts) {
        const Run whole = charted.diagram.runs.back();
        firstNumbers_.push_back(static_cast<int>(numbers));
        tree_.push_back({whole.fewest, whole.most, firstNumbers_.back() + whole.start});
        numbers += charted.diagram.numberCount;
        work += charted.diagram.countingWork;
        if (numbers > kMostNumbers) {
            return false;
        }
    }
    for (std::size_t child = 0; child + 1 < tree_.size(); child += 2) {
        const Run one = tree_[child];
        const Run other = tree_[child + 1];
        tree_.push_back(
            {one.fewest + other.fewest, one.most + other.most, static_cast<int>(numbers)});
        numbers += tree_.back().length();
        work += std::int64_t{one.length()} * other.length();
        if (numbers > kMostNumbers) {
            return false;
        }
    }
    if (tree_.empty()) {
        tree_.emplace_back();
    }
    numberCount_ = static_cast<int>(numbers);
    return budget.spend(work / kNumbersInStep);
}

template <typename Number>
void LayoutCounter::countForwards(std::span<const ChartedPart> parts, Sums<Number>& sums) const {
    const auto spread = [](const Number* source, int length, Number* target, Number ways) {
        for (int index = 0; index < length; ++index) {
            target[index] += source[index] * ways;
        }
    };

    Number* const before = sums.before.data();
    before[0] = 1;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto& [part, diagram] = parts[index];
        const Run* const runs = diagram.runs.data();
        Number* const own = before + firstNumbers_[index];
        own[0] = 1;
        for (std::size_t box = 0; box < part.boxes.size(); ++box) {
            const auto& ways = kBoxWays[part.boxes[box].size];
            for (const Diagram::Edge& edge : diagram.layer(box)) {
                const Run& from = runs[edge.from];
                spread(own + from.start, from.length(),
                       own + runs[edge.to].at(from.fewest + edge.mines), ways[edge.mines]);
            }
        }
    }
    for (std::size_t place = parts.size(); place < tree_.size() && joins(place); ++place) {
        const Run one = tree_[firstChild(place)];
        const Run other = tree_[firstChild(place) + 1];
        for (int mines = other.fewest; mines <= other.most; ++mines) {
            spread(before + one.start, one.length(), before + tree_[place].at(one.fewest + mines),
                   before[other.at(mines)]);
        }
    }
}

template <typename Number>
void LayoutCounter::countInterior(int tiles, int mines, Sums<Number>& sums,
                                  LayoutCount& layoutCount) const {
    const Run all = tree_.back();
    const int fewest = std::max(0, mines - all.most);
    const int most = std::min(tiles, mines - all.fewest);
    Number layouts{};
    Number mined{};
    Number clear{};
    if (fewest <= most) {
        auto ways =
            static_cast<Number>(factorial(tiles) / (factorial(fewest) * factorial(tiles - fewest)));
        for (int inside = fewest; inside <= most; ++inside) {
            const int place = all.at(mines - inside);
            sums.after[place] = ways;
            const Number share = sums.before[place] * ways;
            layouts += share;
            mined += share * static_cast<double>(inside);
            clear += share * static_cast<double>(tiles - inside);
            ways = ways * (static_cast<double>(tiles - inside) / (inside + 1));
        }
    }
    if constexpr (std::is_same_v<Number, double>) {
        layoutCount.layouts = WideFloat::from(layouts);
    } else {
        layoutCount.layouts = layouts;
    }
    layoutCount.interior = verdictOf(mined, clear);
}

template <typename Number>
void LayoutCounter::countBackwards(std::span<const ChartedPart> parts, Sums<Number>& sums,
                                   LayoutCount& layoutCount) const {
    // Returns the layouts that take this step, leaving out the step's own `ways`.
    const auto gather = [&sums](int first, const Run& from, const Run& to, int mines, Number ways) {
        const Number* const before = &sums.before[first + from.start];
        Number* const after = &sums.after[first + from.start];
        const Number* const rest = &sums.after[first + to.at(from.fewest + mines)];
        Number through{};
        for (int index = 0; index < from.length(); ++index) {
            after[index] += rest[index] * ways;
            through += before[index] * rest[index];
        }
        return through;
    };

    for (std::size_t place = tree_.size() - 1; joins(place); --place) {
        const Run one = tree_[firstChild(place)];
        const Run other = tree_[firstChild(place) + 1];
        for (int mines = other.fewest; mines <= other.most; ++mines) {
            sums.after[other.at(mines)] =
                gather(0, one, tree_[place], mines, sums.before[other.at(mines)]);
        }
    }

    std::size_t verdict = layoutCount.boxes.size();
    for (std::size_t index = parts.size(); index-- > 0;) {
        const auto& [part, diagram] = parts[index];
        const Run* const runs = diagram.runs.data();
        const int first = firstNumbers_[index];
        for (std::size_t box = part.boxes.size(); box-- > 0;) {
            const int size = part.boxes[box].size;
            Number mined{};
            Number clear{};
            for (const Diagram::Edge& edge : diagram.layer(box)) {
                const double ways = kBoxWays[size][edge.mines];
                const Number through =
                    gather(first, runs[edge.from], runs[edge.to], edge.mines, ways);
                mined += through * (ways * edge.mines);
                clear += through * (ways * (size - edge.mines));
            }
            layoutCount.boxes[--verdict] = verdictOf(mined, clear);
        }
    }
}

std::vector<int> LayoutCounter::drawBoxCounts(std::span<const ChartedPart> parts,
                                              Random& random) const {
    return usedSmall_ ? drawBackwards(parts, small_, random) : drawBackwards(parts, large_, random);
}

// Walks from the end to the start, taking each step in proportion to the ways that lead to it.
template <typename Number>
std::vector<int> LayoutCounter::drawBackwards(std::span<const ChartedPart> parts,
                                              const Sums<Number>& sums, Random& random) const {
    const auto waysTo = [&](int first, Run run, int mines) {
        return mines >= run.fewest && mines <= run.most ? sums.before[first + run.at(mines)]
                                                        : Number{};
    };
    const Run all = tree_.back();
    std::vector<int> totals(tree_.size());
    totals.back() = all.fewest + pickWeighted(all.length(), random, [&](int index) {
                        return sums.before[all.start + index] * sums.after[all.start + index];
                    });
    for (std::size_t place = tree_.size() - 1; joins(place); --place) {
        const std::size_t child = firstChild(place);
        const Run one = tree_[child];
        totals[child] = one.fewest + pickWeighted(one.length(), random, [&](int extra) {
                            return sums.before[one.start + extra] *
                                   waysTo(0, tree_[child + 1], totals[place] - one.fewest - extra);
                        });
        totals[child + 1] = totals[place] - totals[child];
    }

    std::vector<int> counts;
    for (std::size_t index = parts.size(); index-- > 0;) {
        const ChartedPart& charted = parts[index];
        const Run* const nodes = charted.diagram.runs.data();
        const int first = firstNumbers_[index];
        int node = charted.diagram.nodeCount - 1;
        int mines = totals[index];
        for (std::size_t box = charted.part.boxes.size(); box-- > 0;) {
            const auto layer = charted.diagram.layer(box);
            const auto& ways = kBoxWays[charted.part.boxes[box].size];
            const Diagram::Edge taken =
                layer[pickWeighted(static_cast<int>(layer.size()), random, [&](int place) {
                    const Diagram::Edge edge = layer[place];
                    return edge.to == node ? waysTo(first, nodes[edge.from], mines - edge.mines) *
                                                 ways[edge.mines]
                                           : Number{};
                })];
            counts.push_back(taken.mines);
            mines -= taken.mines;
            node = taken.from;
        }
    }
    std::reverse(counts.begin(), counts.end());
    return counts;
}

} // namespace surefoot::mines
