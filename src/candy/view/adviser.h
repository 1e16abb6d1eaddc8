#pragma once

#include "candy/rules/game.h"

#include <QCoreApplication>

namespace surefoot::candy {

/// Words, and the tiles that they are about.
struct Bubble {
    QString text;
    std::vector<int> tiles;
};

/// Chooses what to point out on the tray: a hint, a step of the introduction, or a crush's worth.
class Adviser {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::Adviser)

public:
    /// Explains the rule in three steps that follow what the player does.
    bool introducing = false;

    /// Drops a hint and moves the introduction on, after any change to the game.
    void follow(const Game& game, bool playable);
    /// Points out a swap that grows the candy, or else the candy to crush.
    void hint(const Game& game);

    static bool hasLearnt(const Game& game) {
        return game.tally().boxed > 0 && game.tally().swaps > 1;
    }
    /// The two fruits of a swap, or candy.
    const std::vector<int>& hinted() const { return hinted_; }
    Bubble bubble(const Game& game, const std::vector<int>& pointedCandy) const;

private:
    std::vector<int> hinted_;
};

} // namespace surefoot::candy
