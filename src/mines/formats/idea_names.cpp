#include "mines/formats/idea_names.h"

#include "mines/coach/shapes.h"
#include "runtime/key_text.h"
#include "runtime/languages.h"

namespace surefoot::mines {

QString IdeaNames::of(Idea idea) {
    if (idea.pattern) {
        return of(*idea.pattern);
    }
    switch (idea.family) {
    case Family::OneNumber:
        return tr("One number");
    case Family::OneOne:
        return tr("Two equal numbers");
    case Family::OneTwo:
        return tr("Two unequal numbers");
    case Family::Chain:
        return tr("Several numbers");
    case Family::MineCount:
        break;
    }
    return tr("The mines left");
}

QString IdeaNames::of(Pattern pattern) {
    const QString key = keyText(kPatternKeys, plainPatternOf(pattern));
    if (pattern != plainPatternOf(pattern)) {
        //: A pattern such as 1-2, once known mines are subtracted from its numbers.
        return tr("Reduced %1").arg(keptInOrder(key));
    }
    switch (pattern) {
    case Pattern::AllMines:
        return tr("All mines");
    case Pattern::AllSafe:
        return tr("All safe");
    case Pattern::Hole1:
    case Pattern::Hole2:
    case Pattern::Hole3:
        //: A pattern that points into a wall of covered tiles. There are three.
        return tr("Hole %1").arg(key.back());
    case Pattern::Triangle1:
    case Pattern::Triangle2:
    case Pattern::Triangle3:
    case Pattern::Triangle4:
    case Pattern::Triangle5:
        //: A pattern in which two numbers share three tiles. There are five.
        return tr("Triangle %1").arg(key.back());
    case Pattern::Corner131:
    case Pattern::Corner222:
        //: %1 is 1-3-1 or 2-2-2.
        return tr("%1 corner").arg(keptInOrder(key.first(5)));
    case Pattern::TShape:
        return tr("T-pattern");
    case Pattern::DependencyChain:
        return tr("Dependency chain");
    case Pattern::MineCounting:
        return tr("Mine counting");
    case Pattern::Combinations:
        return tr("Combinations");
    default:
        return keptInOrder(key.toUpper());
    }
}

} // namespace surefoot::mines
