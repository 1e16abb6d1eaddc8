#pragma once

#include "mines/coach/deduction.h"
#include "mines/coach/idea.h"

namespace surefoot::mines {

/// What players call a deduction.
struct Naming {
    struct Number {
        int tile = 0;
        /// The known mines that are subtracted from it.
        int subtracted = 0;

        bool operator==(const Number&) const = default;
    };

    Idea idea;
    /// Those of a drawn shape, as its name reads. A shape may have more than its proof needs.
    std::vector<Number> numbers;
    /// It is not just called so, but stands there tile for tile as in the catalogue.
    bool isExact = false;
};

/// The deduction has no clue to spare, and `proved` does not hold its tiles yet.
Naming nameOf(const Deduction& deduction, const ProvedTiles& proved);

/// The numbers of a drawn shape of the chain family that decides this tile, if there is one.
std::vector<int> chainShapeDeciding(int tile, const ProvedTiles& proved);

} // namespace surefoot::mines
