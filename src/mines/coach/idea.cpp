#include "mines/coach/idea.h"

#include <utility>

namespace surefoot::mines {

std::strong_ordering Idea::operator<=>(const Idea& other) const {
    // A step with no name is the hardest of its family to see.
    const auto rank = [](const Idea& idea) {
        return std::pair(idea.family, idea.pattern ? numberOf(idea) : kIdeaCount);
    };
    return rank(*this) <=> rank(other);
}

Idea ideaOf(Pattern pattern) {
    using enum Pattern;
    switch (pattern) {
    case AllMines:
    case AllSafe:
        return {Family::OneNumber, pattern};
    case OneOne:
    case OneOnePlus:
    case ReducedOneOne:
    case Hole1:
    case Hole2:
    case Hole3:
    case Triangle1:
        return {Family::OneOne, pattern};
    case Corner131:
    case Corner222:
    case SplitTwo:
    case TShape:
    case DependencyChain:
        return {Family::Chain, pattern};
    case MineCounting:
    case Combinations:
        return {Family::MineCount, pattern};
    default:
        return {Family::OneTwo, pattern};
    }
}

int numberOf(Idea idea) {
    return idea.pattern ? static_cast<int>(kFamilyKeys.size()) + static_cast<int>(*idea.pattern)
                        : static_cast<int>(idea.family);
}

Idea ideaNumbered(int number) {
    const int pattern = number - static_cast<int>(kFamilyKeys.size());
    return pattern < 0 ? Idea{static_cast<Family>(number)} : ideaOf(static_cast<Pattern>(pattern));
}

} // namespace surefoot::mines
