#pragma once

#include "core/keys.h"

#include <compare>
#include <optional>

namespace surefoot::mines {

/// What the shortest proof of a step needs, easiest first.
enum class Family { OneNumber, OneOne, OneTwo, Chain, MineCount };

/// The shapes that players have names for. Recordings store these by their numbers.
enum class Pattern {
    AllMines,
    AllSafe,
    OneOne,
    OneOnePlus,
    OneTwo,
    OneTwoPlus,
    OneTwoC,
    OneTwoCPlus,
    OneTwoOne,
    OneTwoTwoOne,
    ReducedOneOne,
    ReducedOneTwo,
    ReducedOneTwoOne,
    Hole1,
    Hole2,
    Hole3,
    Triangle1,
    Triangle2,
    Triangle3,
    Triangle4,
    Triangle5,
    Corner131,
    Corner222,
    SplitTwo,
    TShape,
    DependencyChain,
    MineCounting,
    Combinations,
};

constexpr Keys<Family, 5> kFamilyKeys{{
    {Family::OneNumber, "one-number"},
    {Family::OneOne, "1-1"},
    {Family::OneTwo, "1-2"},
    {Family::Chain, "chain"},
    {Family::MineCount, "mine-count"},
}};

constexpr Keys<Pattern, 28> kPatternKeys{{
    {Pattern::AllMines, "b1"},
    {Pattern::AllSafe, "b2"},
    {Pattern::OneOne, "1-1"},
    {Pattern::OneOnePlus, "1-1+"},
    {Pattern::OneTwo, "1-2"},
    {Pattern::OneTwoPlus, "1-2+"},
    {Pattern::OneTwoC, "1-2c"},
    {Pattern::OneTwoCPlus, "1-2c+"},
    {Pattern::OneTwoOne, "1-2-1"},
    {Pattern::OneTwoTwoOne, "1-2-2-1"},
    {Pattern::ReducedOneOne, "1-1r"},
    {Pattern::ReducedOneTwo, "1-2r"},
    {Pattern::ReducedOneTwoOne, "1-2-1r"},
    {Pattern::Hole1, "h1"},
    {Pattern::Hole2, "h2"},
    {Pattern::Hole3, "h3"},
    {Pattern::Triangle1, "t1"},
    {Pattern::Triangle2, "t2"},
    {Pattern::Triangle3, "t3"},
    {Pattern::Triangle4, "t4"},
    {Pattern::Triangle5, "t5"},
    {Pattern::Corner131, "1-3-1-corner"},
    {Pattern::Corner222, "2-2-2-corner"},
    {Pattern::SplitTwo, "1>2<1"},
    {Pattern::TShape, "t-pattern"},
    {Pattern::DependencyChain, "dependency-chain"},
    {Pattern::MineCounting, "mine-counting"},
    {Pattern::Combinations, "combinations"},
}};

/// The kind of a step. Of two ideas, the greater is the harder.
struct Idea {
    Family family = Family::OneNumber;
    /// Empty for a step with no name. In a request, it stands for any step of the family.
    std::optional<Pattern> pattern;

    bool operator==(const Idea&) const = default;
    std::strong_ordering operator<=>(const Idea& other) const;

    bool satisfies(const Idea& wanted) const {
        return family == wanted.family && (!wanted.pattern || pattern == wanted.pattern);
    }
};

Idea ideaOf(Pattern pattern);

/// Every idea has a number from 0 up to this, under which it is stored.
constexpr int kIdeaCount = kFamilyKeys.size() + kPatternKeys.size();
int numberOf(Idea idea);
Idea ideaNumbered(int number);

} // namespace surefoot::mines
