#pragma once

#include "candy/rules/planner.h"

#include <QCoreApplication>

namespace surefoot::candy {

/// Chooses the move to point out, as a hint or as a step of the introduction, and says why.
class Adviser {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::Adviser)

public:
    /// Explains the rule in three steps that follow what the player does.
    bool introducing = false;

    /// Drops a hint and moves the introduction on, after any change to the game.
    void follow(const Game& game, bool playable);
    void hint(const Game& game);

    static bool hasLearnt(const Game& game) {
        return game.tally().boxed > 0 && game.tally().swaps > 1;
    }
    const std::optional<Effect>& advice() const { return advice_; }
    /// The two fruits of a swap, or what a crush takes.
    std::vector<int> hinted() const;
    /// Where the hint's line of moves leads.
    QString prospect(const Game& game) const;
    /// The step of the introduction, while that is what shows.
    QString lesson(const Game& game) const;

    /// As in "Swap: +38".
    static QString worthOf(const Effect& effect);
    static QString reasonFor(const Effect& effect);

private:
    std::optional<Effect> advice_;
    Outlook outlook_;
    bool isLesson_ = false;
};

} // namespace surefoot::candy
