#pragma once

#include "blocks/rules/well.h"

namespace surefoot::blocks {

enum class Spin { None, Mini, Full };

/// For a piece whose last move was a turn.
Spin spinOf(const Well& well, const Piece& piece, bool usedLastKick);

/// What a piece achieved as it locked.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    /// The clears in a row before this one.
    int combo = 0;
    bool backToBack = false;
    bool emptied = false;

    bool operator==(const Clear&) const = default;

    /// It begins or carries on a back-to-back run.
    bool isHard() const { return lines == 4 || (lines > 0 && spin != Spin::None); }
};

std::int64_t pointsFor(const Clear& clear, int level);
/// The time that a piece takes to fall one row.
std::int64_t nanosecondsARow(int level);

} // namespace surefoot::blocks
