#pragma once

#include "mines/solver/layout_counter.h"

#include <vector>

namespace surefoot::mines {

/// Sums over one part's fillings with no regard to the rest of the board. In place of the mine
/// count, each mine multiplies a filling's weight by the same odds. The work is the diagram's size.
class Weigher {
public:
    /// For each box, the logarithm of the odds of a mine on one of its tiles; infinite where every
    /// filling agrees. `prior` is that logarithm for a tile that touches no clue, within
    /// ±kMostPrior.
    std::vector<double> logOdds(const ChartedPart& charted, double prior);

    static constexpr double kMostPrior = 15;

private:
    std::vector<double> small_;
    std::vector<WideFloat> large_;
};

} // namespace surefoot::mines
