#include "mines/solver/weigher.h"

#include <cmath>

namespace surefoot::mines {
namespace {

/// A double holds e to this power, and its reciprocal.
constexpr double kMostExponent = 700;

template <typename Number>
std::vector<double> weighBoxes(const ChartedPart& charted, double odds, std::vector<Number>& sums) {
    const auto& [part, diagram] = charted;
    std::array<std::array<double, 9>, 9> weights{};
    for (int tiles = 0; tiles <= 8; ++tiles) {
        weights[tiles][0] = 1;
        for (int mines = 1; mines <= tiles; ++mines) {
            weights[tiles][mines] =
                weights[tiles - 1][mines - 1] * odds + weights[tiles - 1][mines];
        }
    }

    sums.assign(std::size_t{2} * diagram.nodeCount, {});
    Number* const before = sums.data();
    Number* const after = before + diagram.nodeCount;
    before[0] = 1;
    after[diagram.nodeCount - 1] = 1;
    for (std::size_t box = 0; box < part.boxes.size(); ++box) {
        const auto& weight = weights[part.boxes[box].size];
        for (const Diagram::Edge& edge : diagram.layer(box)) {
            before[edge.to] += before[edge.from] * weight[edge.mines];
        }
    }
    std::vector<double> boxes(part.boxes.size());
    for (std::size_t box = part.boxes.size(); box-- > 0;) {
        const int size = part.boxes[box].size;
        Number mined{};
        Number clear{};
        for (const Diagram::Edge& edge : diagram.layer(box)) {
            const Number onward = after[edge.to] * weights[size][edge.mines];
            after[edge.from] += onward;
            const Number through = before[edge.from] * onward;
            mined += through * static_cast<double>(edge.mines);
            clear += through * static_cast<double>(size - edge.mines);
        }
        if (mined == Number{} || clear == Number{}) {
            boxes[box] = mined == Number{} ? -HUGE_VAL : HUGE_VAL;
        } else {
            boxes[box] = std::clamp(std::log(static_cast<double>(mined / clear)), -kMostExponent,
                                    kMostExponent);
        }
    }
    return boxes;
}

} // namespace

std::vector<double> Weigher::logOdds(const ChartedPart& charted, double prior) {
    const auto tiles = static_cast<double>(charted.part.cells.size());
    return tiles * (std::abs(prior) + 1) < kMostExponent
               ? weighBoxes(charted, std::exp(prior), small_)
               : weighBoxes(charted, std::exp(prior), large_);
}

} // namespace surefoot::mines
