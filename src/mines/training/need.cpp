#include "mines/training/need.h"

#include "mines/coach/hint.h"
#include "mines/coach/shapes.h"
#include "mines/solver/stalls.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr int kPassesForPairs = 10;
constexpr int kPassesForHint = 300;
constexpr int kPassesForCount = 60;

/// The long shapes hardly ever come whole, so they may lack some of their safe tiles.
bool hasTilesOf(const Shape::Number& number, Ring unknown, Family family) {
    return ((unknown ^ number.unopened) & (family == Family::Chain ? ~number.spare : ~0)) == 0;
}

bool standsAt(const Shape& shape, Family family, Point first, const Knowledge& knowledge) {
    return std::ranges::all_of(shape.numbers, [&](const Shape::Number& number) {
        const Point place{first.x + number.place.x - shape.numbers.front().place.x,
                          first.y + number.place.y - shape.numbers.front().place.y};
        if (!knowledge.grid().contains(place)) {
            return false;
        }
        const Cell cell = knowledge.cellOf(place);
        return hasTilesOf(number, knowledge.unknownAround(cell), family) &&
               knowledge.fact(cell) == Fact::Open && knowledge.need(cell) == number.need;
    });
}

/// 1>2<1 hardly ever stands as it is drawn, and is known by what its numbers share.
bool isKnownByShape(Idea idea) {
    return idea.pattern && idea.pattern != Pattern::SplitTwo && !turnsOf(*idea.pattern).empty();
}

/// A quick look that rules most stalls out. It passes an idea that has no shape.
bool mayHold(const Knowledge& knowledge, Idea idea) {
    const std::span<const Shape> turns =
        isKnownByShape(idea) ? turnsOf(*idea.pattern) : std::span<const Shape>();
    for (Cell cell = 0; cell < knowledge.cellCount() && !turns.empty(); ++cell) {
        if (knowledge.isClue(cell) && std::ranges::any_of(turns, [&](const Shape& shape) {
                return hasTilesOf(shape.numbers.front(), knowledge.unknownAround(cell),
                                  idea.family) &&
                       standsAt(shape, idea.family, knowledge.pointOf(cell), knowledge);
            })) {
            return true;
        }
    }
    return turns.empty();
}

Need needOfPair(const Position& position, Idea idea) {
    const ProvedTiles proved = withFlagsAsMines(position);
    bool isThere = false;
    bool hasOtherWay = false;
    for (const Deduction& pair : deduceFromPairs(proved.clues(), proved)) {
        const Naming naming = nameOf(pair, proved);
        const bool fits = naming.idea.satisfies(idea);
        isThere = isThere || (fits && (naming.isExact || !idea.pattern));
        hasOtherWay = hasOtherWay || !fits;
    }
    if (!isThere) {
        return Need::None;
    }
    return hasOtherWay ? Need::Offered : Need::Needed;
}

/// Whether logic up to `hardest` decides any further tile.
bool getsOn(Knowledge knowledge, Logic hardest) {
    const int unknown = knowledge.unknownCount();
    Budget budget(kDefaultBudget);
    Deducer().settleAll(knowledge, budget, hardest);
    return knowledge.unknownCount() < unknown;
}

} // namespace

Need needAtStall(const Knowledge& knowledge, const Layout& layout, Idea idea, int& work) {
    if (!mayHold(knowledge, idea)) {
        return Need::None;
    }
    if (idea.family < Family::Chain) {
        work += kPassesForPairs;
        return needOfPair(positionAt(knowledge, layout), idea);
    }
    ++work;
    const bool isDrawn = isKnownByShape(idea);
    if (Knowledge(knowledge).applyPair() ||
        getsOn(knowledge, Logic::Chain) != (idea.family == Family::Chain)) {
        return isDrawn ? Need::Offered : Need::None;
    }
    const Position position = positionAt(knowledge, layout);
    const Odds odds = Analyzer().analyze(position).value();
    const std::optional<Hint> hint =
        odds.hasSafeTile() ? findHint(position, odds, {}) : std::nullopt;
    work += idea.family == Family::MineCount ? kPassesForCount : kPassesForHint;
    const bool fits =
        hint && hint->naming->idea.satisfies(idea) && !hint->clues.empty() && !hint->steps.empty();
    if (!fits) {
        return isDrawn ? Need::Offered : Need::None;
    }
    return Need::Needed;
}

} // namespace surefoot::mines
