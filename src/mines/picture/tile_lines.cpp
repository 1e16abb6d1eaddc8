#include "mines/picture/tile_lines.h"

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

/// The edges of an axis, wound around one tile.
class Fold {
public:
    Fold(const EdgeCounts& counts, double spacing, double roughly)
        : spacing_(spacing), bins_(static_cast<int>(roughly)) {
        for (std::size_t place = 0; place < counts.size(); ++place) {
            if (counts[place] > 0) {
                const double at = static_cast<double>(place) / binWidth();
                const auto bin = static_cast<std::size_t>(at);
                const double beyond = at - std::floor(at);
                bins_[bin % bins_.size()] += counts[place] * (1 - beyond);
                bins_[(bin + 1) % bins_.size()] += counts[place] * beyond;
            }
        }
    }

    /// Greatest at the true spacing, where the edges of all tiles fall together.
    double sharpness() const {
        double sum = 0;
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            const double pair = bins_[bin] + bins_[(bin + 1) % bins_.size()];
            sum += pair * pair;
        }
        return sum;
    }

    /// Calls `visit(offset, count)` for the bins within `reach` of a place.
    template <typename Visit>
    void forEachNear(double place, double reach, Visit visit) const {
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            const double offset =
                std::remainder(static_cast<double>(bin) * binWidth() - place, spacing_);
            if (std::abs(offset) < reach) {
                visit(offset, bins_[bin]);
            }
        }
    }

    /// The middle of the thickest bunch of edges: a line may be a gap or a pair of bevels.
    double firstLine() const {
        const double reach = std::max(3.4, 0.2 * spacing_);
        double thickest = 0;
        double most = 0;
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            const double place = static_cast<double>(bin) * binWidth();
            double sum = 0;
            forEachNear(place, reach, [&](double offset, double count) {
                sum += count * (1 - offset * offset / (reach * reach));
            });
            thickest = sum > most ? place : thickest;
            most = std::max(most, sum);
        }
        const double highest = std::ranges::max(bins_);
        double first = 0;
        double last = 0;
        forEachNear(thickest, 0.34 * spacing_, [&](double offset, double count) {
            if (count > 0.4 * highest) {
                first = std::min(first, offset);
                last = std::max(last, offset);
            }
        });
        return thickest + (first + last) / 2;
    }

private:
    double binWidth() const { return spacing_ / static_cast<double>(bins_.size()); }

    double spacing_;
    std::vector<double> bins_;
};

/// The value within `reach` of `near` for which `score` is greatest.
template <typename Score>
double bestNear(double near, double reach, double step, Score score) {
    double best = near;
    double most = 0;
    for (int steps = -static_cast<int>(reach / step); steps * step <= reach; ++steps) {
        if (const double value = score(near + steps * step); value > most) {
            most = value;
            best = near + steps * step;
        }
    }
    return best;
}

constexpr double kSpacingStep = 0.02;

/// Some toolkits hand the spare pixels to the first tiles, one each. So up to `knee` there are more
/// pixels to a tile than after it.
struct Spacing {
    double after = 0;
    double stretch = 1;
    double knee = 0;

    double evened(double place) const { return place - std::min(place, knee) * (1 - 1 / stretch); }
    double unevened(double even) const {
        return even + std::min(even, knee / stretch) * (stretch - 1);
    }

    Fold foldOf(const EdgeCounts& counts, double roughly) const {
        EdgeCounts even(counts.size());
        for (std::size_t place = 0; place < counts.size(); ++place) {
            if (counts[place] > 0) {
                even[std::lround(evened(static_cast<double>(place)))] += counts[place];
            }
        }
        return {even, after, roughly};
    }
};

/// It takes clear evidence to believe in tiles that are not square, or not all the same.
Spacing spacingAlong(const EdgeCounts& counts, double common) {
    const double even = bestNear(common, 1, kSpacingStep, [&](double tried) {
        return Fold(counts, tried, common).sharpness() * (tried == common ? 1.12 : 1);
    });
    Spacing best{even};
    double most = best.foldOf(counts, common).sharpness();
    const auto tryKnees = [&](double after, double before, double near, double reach,
                              double doubt) {
        const auto bent = [&](double knee) {
            return Spacing{after, before / after, std::max(0.0, knee)};
        };
        const auto sharpnessWith = [&](double knee) {
            return bent(knee).foldOf(counts, common).sharpness() / doubt;
        };
        const double knee = bestNear(near, reach, common / 2, sharpnessWith);
        if (sharpnessWith(knee) > most) {
            most = sharpnessWith(knee);
            best = bent(knee);
        }
    };
    const auto isEdge = [](double count) { return count > 0; };
    const auto first = static_cast<double>(std::ranges::find_if(counts, isEdge) - counts.begin());
    const double span =
        static_cast<double>(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), isEdge)) -
        first;
    for (const double after : {std::round(even) - 1, std::round(even)}) {
        tryKnees(after, after + 1, first + span / 2, span / 2, 1.03);
    }
    // Scaling changes both sizes, so each side of a rough knee is fitted alone.
    for (int eighth = 1; eighth < 8 && span > 0; ++eighth) {
        const double knee = first + span * eighth / 8;
        const auto fitOf = [&](bool isBefore) {
            EdgeCounts side = counts;
            const auto middle = side.begin() + static_cast<int>(knee);
            std::fill(isBefore ? middle : side.begin(), isBefore ? side.end() : middle, 0);
            return bestNear(even + (isBefore ? 0.7 : -0.7), 0.8, 2 * kSpacingStep,
                            [&](double tried) { return Fold(side, tried, common).sharpness(); });
        };
        const double after = fitOf(false);
        tryKnees(after, std::clamp(fitOf(true), after, 1.05 * after), knee, span / 8, 1.15);
    }
    return best;
}

} // namespace

double commonSpacing(const EdgeCounts& xs, const EdgeCounts& ys, double roughly) {
    return bestNear(roughly, 1 + 0.02 * roughly, kSpacingStep, [&](double tried) {
        return Fold(xs, tried, roughly).sharpness() + Fold(ys, tried, roughly).sharpness();
    });
}

std::vector<float> linesAlong(const EdgeCounts& counts, double spacing) {
    const Spacing own = spacingAlong(counts, spacing);
    // The board may reach to the picture's very border.
    const double margin = 0.2 * spacing;
    const double first =
        std::fmod(own.foldOf(counts, spacing).firstLine() + own.after + margin, own.after) - margin;
    std::vector<float> lines;
    for (int line = 0;; ++line) {
        const double place = own.unevened(first + line * own.after);
        if (place > static_cast<double>(counts.size()) + margin) {
            return lines;
        }
        lines.push_back(static_cast<float>(place));
    }
}

} // namespace surefoot::mines
