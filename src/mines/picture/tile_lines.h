#pragma once

#include <vector>

namespace surefoot::mines {

/// For each pixel along one axis, how many edges of tiles seem to lie there.
using EdgeCounts = std::vector<double>;

/// The spacing near `roughly` at which the edges of both axes repeat best.
double commonSpacing(const EdgeCounts& xs, const EdgeCounts& ys, double roughly);

/// The lines between tiles along one axis, from end to end, at about that spacing.
std::vector<float> linesAlong(const EdgeCounts& counts, double spacing);

} // namespace surefoot::mines
