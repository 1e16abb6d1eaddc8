#pragma once

#include "mines/coach/deduction.h"

#include <vector>

namespace surefoot::mines {

constexpr std::size_t kMostProofSteps = 16;

/// A step of a proof: these unopened tiles hold from `least` to `most` mines.
struct ProofStep {
    enum class Source {
        /// The number `clue`. The tiles are some or all of those around it.
        Number,
        /// The count of mines left.
        Count,
        /// They are some of the tiles of one earlier step.
        Part,
        /// They are what is left of the first step of `from`, without the others.
        Rest,
        /// They are the tiles of earlier steps together, which do not overlap.
        Sum,
        /// They are in the first two of `from` and not in the third, which lies within those two.
        /// A mine among them would count for both, and leave too few for the third.
        Shared,
    };

    Source source = Source::Number;
    std::vector<int> tiles;
    int least = 0;
    int most = 0;
    int clue = 0;
    /// One to three places among the steps.
    std::vector<int> from;

    bool operator==(const ProofStep&) const = default;

    int size() const { return static_cast<int>(tiles.size()); }
    bool isDecided() const { return most == 0 || least == size(); }
};

/// A step's group is called A, B and so on. The same tiles keep their letter.
char letterOf(const std::vector<ProofStep>& steps, int place);

/// Proves what a deduction says of one of its tiles, in steps about groups of tiles. The last step
/// decides the tile. Empty if no proof of up to kMostProofSteps was found.
std::vector<ProofStep> proveByGroups(const Deduction& deduction, int tile,
                                     const ProvedTiles& proved);

} // namespace surefoot::mines
