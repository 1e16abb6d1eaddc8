#pragma once

#include "mines/coach/idea.h"
#include "mines/solver/generator.h"

namespace surefoot::mines {

/// What a player asks of a board, beyond its size. Stalls and ideas are for no-guess boards.
struct BoardOrder {
    struct Range {
        int least = 0;
        int most = 0;

        bool operator==(const Range&) const = default;
    };

    /// At least so many.
    int stalls = 0;
    /// At some stall it is the only easy way on, and at three if that is soon found. The rarest
    /// shapes of two numbers hardly ever are, and then only stand at a stall.
    std::optional<Idea> idea;
    std::optional<Range> bbbv;
    /// One stall will do, and there the idea must be the only easy way.
    bool isForDrill = false;

    bool operator==(const BoardOrder&) const = default;

    bool isEmpty() const { return stalls == 0 && !idea && !bbbv; }
};

constexpr int kEvilStalls = 8;
/// The stalls that make a board of this size hard throughout.
int stallsForHardBoard(BoardSize size);

/// As generate(), for an empty order too. Any other starts from such a board and moves mines until
/// it fits, so the boards are not a fair sample of those that do.
std::optional<Board> orderBoard(const BoardRequest& request, const BoardOrder& order, Random random,
                                const std::stop_token& stop, SearchLimit limit);
std::optional<Board> orderBoard(const BoardRequest& request, const BoardOrder& order, Random random,
                                const std::stop_token& stop = {});

} // namespace surefoot::mines
