#pragma once

#include "mines/coach/conflict.h"
#include "mines/coach/hint.h"
#include "mines/coach/study.h"
#include "mines/formats/proof_text.h"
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
    /// The same, a step at a time. The last names the pattern, and any wrong flag.
    static QString page(const Hint& hint, int place, const Position& position,
                        const ProofText::PlaceText& placeOf = {});
    static ProofText::PlaceText coordinatesOn(Grid grid);

    static QString conflict(const Conflict& conflict, const Position& position);

    static QString judgement(Judgement judgement);
    static QString move(const ReviewedMove& move);
    /// One line on the move that lost.
    static QString loss(const ReviewedMove& lost);
    /// The same three, which also know a slip of the hand.
    static QString judgement(const StudiedMove& studied);
    static QString move(const StudiedMove& studied);
    static QString loss(const StudiedMove& lost);

private:
    static QString flagFault(const Hint& hint, const ProofText::PlaceText& placeOf);
};

} // namespace surefoot::mines
