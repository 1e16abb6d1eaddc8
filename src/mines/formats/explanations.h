#pragma once

#include "mines/coach/conflict.h"
#include "mines/coach/hint.h"
#include "mines/coach/review.h"
#include "mines/solver/deducer.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// What the solver finds, in the player's language.
class Explain {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::Explain)

public:
    /// A chance that is not proved never reads as 0% or 100%, and an estimate says that it is one.
    static QString chance(double mineChance, bool exact);
    static QString logic(Logic logic);

    /// For a hint's first step, which does not give the tile away.
    static QString whereToLook(const Hint& hint);
    static QString headline(const Hint& hint);
    /// Beside a drawing it points at the marks; in plain text it gives coordinates.
    enum class Medium { Drawing, Text };
    static QString reason(const Hint& hint, const Position& position, Medium medium);

    static QString conflict(const Conflict& conflict, const Position& position);

    static QString judgement(Judgement judgement);
    static QString move(const ReviewedMove& move);
    /// One line on the move that lost.
    static QString loss(const ReviewedMove& lost);

private:
    static QString oneNumber(const Hint& hint, const Position& position);
    static QString twoNumbers(const Hint& hint, const Position& position);
    static QString chain(const Hint& hint, const Position& position, Medium medium);
    static QString mineCount(const Hint& hint, const Position& position);
};

} // namespace surefoot::mines
