#pragma once

#include "mines/rules/layout.h"

#include <vector>

namespace surefoot::mines {

/// What a board's 3BV is made of: its openings, which are groups of zeros with the numbers on their
/// rims, and the lone numbers that touch no zero.
class BoardParts {
public:
    explicit BoardParts(const Layout& layout);

    int openingCount() const { return static_cast<int>(firstZeros_.size()); }
    int firstZeroOf(int opening) const { return firstZeros_[opening]; }
    /// Groups of lone numbers.
    int islandCount() const;
    int bbbv() const { return openingCount() + loneCount_; }

    bool isLone(int tile) const { return parts_[tile] == kLone; }
    bool isZero(int tile) const { return parts_[tile] >= 0; }
    bool isRim(int tile) const { return parts_[tile] == kRim; }
    bool isNumber(int tile) const { return isLone(tile) || isRim(tile); }
    /// Only for a zero.
    int openingOf(int tile) const { return parts_[tile]; }

    /// Calls `visit` once with each opening that a safe tile is in, or on the rim of.
    template <typename Visit>
    void forEachOpeningAt(int tile, Visit&& visit) const {
        if (isZero(tile)) {
            visit(openingOf(tile));
            return;
        }
        int seen[8] = {};
        int* end = seen;
        grid_.forEachNeighbour(tile, [&](int other) {
            if (isZero(other) && std::find(seen, end, openingOf(other)) == end) {
                visit(*end++ = openingOf(other));
            }
        });
    }

private:
    static constexpr int kMine = -1;
    static constexpr int kLone = -2;
    static constexpr int kRim = -3;

    Grid grid_;
    /// For a zero, its opening.
    std::vector<int> parts_;
    std::vector<int> firstZeros_;
    int loneCount_ = 0;
};

/// The first dig may then be anywhere.
inline Layout withoutStart(Layout layout) {
    layout.setStart(std::nullopt);
    return layout;
}

} // namespace surefoot::mines
