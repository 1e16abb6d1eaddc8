#pragma once

#include "mines/player/choices.h"
#include "widgets/notice.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// A move's chance of winning, in the player's language.
class ChoiceWords {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ChoiceWords)

public:
    /// An estimate shows its error.
    static QString chanceOf(const Choice& choice);
    /// What the move that was played cost against the best. Empty until it is among the choices.
    static QString costOf(Point played, const std::vector<Choice>& choices);
};

} // namespace surefoot::mines
