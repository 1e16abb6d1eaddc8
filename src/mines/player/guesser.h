#pragma once

#include "mines/player/lookahead.h"

#include <optional>
#include <stop_token>

namespace surefoot::mines {

/// Chooses the guess most likely to win. It holds only working memory.
class Guesser {
public:
    /// `situation` has an unknown tile and no safe one, and `parts` chart just its unknown tiles.
    /// `effort` is at least 1.
    Cell guess(const Situation& situation, std::span<const ChartedPart> parts, int effort,
               const std::stop_token& stop);

    /// The guess where a rule or the endgame settles it, so that the weights play no part.
    std::optional<Cell> guessWithoutWeights(const Situation& situation,
                                            std::span<const ChartedPart> parts, int effort,
                                            const std::stop_token& stop);
    /// The coin flips that it found, if it came back empty.
    const PossibleFlips& flips() const { return flips_; }

private:
    FrontierCounter frontier_;
    PossibleFlips flips_;
    Lookahead lookahead_;
};

} // namespace surefoot::mines
