#pragma once

#include <span>

namespace surefoot::mines {

/// A rating in Mark Glickman's Glicko-2 system.
struct Glicko {
    struct Result {
        double opponent = 0;
        double opponentDeviation = 0;
        bool won = false;
    };

    double rating = 1000;
    double deviation = 350;
    double volatility = 0.06;

    /// After one rating period with these games, of which there is at least one.
    Glicko after(std::span<const Result> results) const;
};

} // namespace surefoot::mines
