#include "mines/solver/stalls.h"

#include "mines/solver/proof.h"

namespace surefoot::mines {

std::optional<int> countStalls(const Layout& layout, Deducer& deducer, Budget& budget,
                               const std::function<void(const Knowledge&)>& atStall) {
    Playthrough playthrough(layout, deducer);
    Knowledge& knowledge = playthrough.knowledge();
    int stalls = 0;
    for (; !playthrough.advance(budget, Logic::OneNumber); ++stalls) {
        if (atStall) {
            atStall(knowledge);
        }
        if (!deducer.settleAll(knowledge, budget) || !knowledge.hasSafeCell()) {
            return std::nullopt;
        }
    }
    return stalls;
}

std::optional<int> countStalls(const Layout& layout) {
    Deducer deducer;
    Budget budget(20 * proofBudget(layout.grid()));
    return layout.start() ? countStalls(layout, deducer, budget) : std::nullopt;
}

Position positionAt(const Knowledge& knowledge, const Layout& layout) {
    Position position(layout.size());
    const Grid grid = layout.grid();
    for (int y = 0, tile = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x, ++tile) {
            if (const Fact fact = knowledge.fact(knowledge.cellOf({x, y})); fact == Fact::Open) {
                position.open(tile, layout.number(tile));
            } else if (fact == Fact::Mine) {
                position.flag(tile);
            }
        }
    }
    return position;
}

} // namespace surefoot::mines
