#include "mines/picture/lattice.h"
#include "mines/picture/tile_lines.h"

#include <functional>

namespace surefoot::mines {
namespace {

/// Spacings are tried in halves of a pixel.
constexpr int kFewestHalves = 2 * 12;
constexpr int kMostHalves = 2 * 132;
constexpr int kRepeats = 3;

/// How often an edge comes again at this spacing, up to kRepeats, going one way.
int repeatsOf(const Edges& edges, int strip, int place, int halves) {
    int repeats = 0;
    while (repeats < kRepeats && edges.isNear(strip, place + (repeats + 1) * halves / 2)) {
        ++repeats;
    }
    return repeats;
}

/// For each spacing, by how much more edges repeat at it than at those around it.
std::vector<double> excessRepeats(const Edges& edges) {
    constexpr int kMostEdgesTried = 60'000;
    int total = 0;
    for (int strip = 0; strip < edges.stripCount(); ++strip) {
        total += static_cast<int>(edges.placesIn(strip).size());
    }
    std::vector<double> counts(kMostHalves + 1);
    for (int halves = kFewestHalves; halves <= kMostHalves; ++halves) {
        for (int strip = 0; strip < edges.stripCount(); strip += 1 + total / kMostEdgesTried) {
            for (const int place : edges.placesIn(strip)) {
                counts[halves] += repeatsOf(edges, strip, place, halves) == kRepeats ? 1 : 0;
            }
        }
    }
    std::vector<double> excess(counts.size());
    for (int halves = kFewestHalves; halves <= kMostHalves; ++halves) {
        std::vector<double> around(counts.begin() + std::max(kFewestHalves, halves * 3 / 4),
                                   counts.begin() + std::min(kMostHalves, halves * 5 / 4) + 1);
        std::ranges::sort(around);
        excess[halves] = std::max(0.0, counts[halves] - around[around.size() / 3]);
    }
    return excess;
}

EdgeCounts repeatingCounts(const Edges& edges, int halves) {
    EdgeCounts counts(edges.length());
    for (int strip = 0; strip < edges.stripCount(); ++strip) {
        for (const int place : edges.placesIn(strip)) {
            const int repeats =
                repeatsOf(edges, strip, place, halves) + repeatsOf(edges, strip, place, -halves);
            counts[place] += repeats >= kRepeats ? 1 : 0;
        }
    }
    return counts;
}

EdgeCounts countsWithin(const Edges& edges, const std::vector<float>& along,
                        const std::vector<float>& across) {
    const float margin = 0.4F * (along[1] - along[0]);
    EdgeCounts counts(edges.length());
    for (int strip = 0; strip < edges.stripCount(); ++strip) {
        const float middle = (static_cast<float>(strip) + 0.5F) * Edges::kStripWidth;
        for (const int place : edges.placesIn(strip)) {
            const auto at = static_cast<float>(place);
            counts[place] += middle > across.front() && middle < across.back() &&
                                     at > along.front() + margin && at < along.back() - margin
                                 ? 1
                                 : 0;
        }
    }
    return counts;
}

Lattice latticeOf(EdgeCounts xs, EdgeCounts ys, double roughly) {
    for (EdgeCounts* const counts : {&xs, &ys}) {
        const double few = std::ranges::max(*counts) / 12;
        std::ranges::replace_if(
            *counts, [few](double count) { return count < few; }, 0);
    }
    const double spacing = commonSpacing(xs, ys, roughly);
    return {linesAlong(xs, spacing), linesAlong(ys, spacing)};
}

} // namespace

Lattice Lattice::part(Point first, Point last) const {
    return {{columns.begin() + first.x, columns.begin() + last.x + 2},
            {rows.begin() + first.y, rows.begin() + last.y + 2}};
}

Lattice latticeWithin(const Lattice& board, const Edges& acrossX, const Edges& acrossY) {
    return latticeOf(countsWithin(acrossX, board.columns, board.rows),
                     countsWithin(acrossY, board.rows, board.columns),
                     (board.columns.back() - board.columns.front()) /
                         static_cast<float>(board.grid().width));
}

std::vector<Lattice> likelyLattices(const Edges& acrossX, const Edges& acrossY) {
    constexpr int kMostTried = 6;
    std::vector<double> scores = excessRepeats(acrossX);
    std::ranges::transform(scores, excessRepeats(acrossY), scores.begin(), std::multiplies());
    std::vector<Lattice> lattices;
    while (lattices.size() < kMostTried) {
        const auto peak = std::ranges::max_element(scores);
        if (*peak == 0) {
            break;
        }
        const auto halves = static_cast<int>(peak - scores.begin());
        lattices.push_back(latticeOf(repeatingCounts(acrossX, halves),
                                     repeatingCounts(acrossY, halves), halves / 2.0));
        std::fill(peak - 3, scores.begin() + std::min(kMostHalves, halves + 3) + 1, 0);
    }
    return lattices;
}

} // namespace surefoot::mines
