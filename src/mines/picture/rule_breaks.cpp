#include "mines/picture/rule_breaks.h"

#include "mines/solver/deducer.h"

namespace surefoot::mines {
namespace {

template <typename Test>
int countAround(Grid grid, int tile, Test test) {
    int count = 0;
    grid.forEachNeighbour(tile, [&](int other) { count += test(other) ? 1 : 0; });
    return count;
}

} // namespace

int countRuleBreaks(const Position& position) {
    constexpr std::int64_t kQuickLook = 200'000;
    const Grid grid = position.grid();
    const auto isCovered = [&](int tile) { return !position.isOpen(tile); };
    int breaks = 0;
    std::vector<bool> mined(grid.tileCount());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const int covered = isCovered(tile) ? 0 : countAround(grid, tile, isCovered);
        if (isCovered(tile) || position.number(tile) == covered) {
            grid.forEachNeighbour(tile, [&](int other) {
                mined[other] = mined[other] || (covered > 0 && isCovered(other));
            });
        } else if (position.number(tile) > covered || position.number(tile) == 0) {
            ++breaks;
        }
    }
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (!isCovered(tile) && position.number(tile) > 0 &&
            countAround(grid, tile, [&](int other) { return mined[other]; }) >
                position.number(tile)) {
            ++breaks;
        }
    }
    if (breaks > 0) {
        return breaks + 1;
    }
    Knowledge knowledge(position);
    Budget budget(kQuickLook);
    Deducer().settleAll(knowledge, budget, Logic::Chain);
    return knowledge.isContradictory() ? 1 : 0;
}

} // namespace surefoot::mines
