#include "mines/solver/proof.h"

namespace surefoot::mines {

Playthrough::Playthrough(const Layout& layout, Deducer& deducer)
    : layout_(layout), deducer_(deducer), knowledge_(layout.size()) {
    knowledge_.settle(knowledge_.cellOf(*layout.start()), Fact::Safe);
}

bool Playthrough::advance(Budget& budget, Logic hardest) {
    const int safeTiles = layout_.grid().tileCount() - layout_.mineCount();
    while (openedCount_ < safeTiles) {
        const std::optional<Logic> used = deducer_.findSafe(knowledge_, budget, hardest);
        if (!used) {
            return false;
        }
        hardestUsed_ = std::max(hardestUsed_, *used);
        while (knowledge_.hasSafeCell()) {
            const Cell cell = knowledge_.safeCell();
            knowledge_.open(cell, layout_.number(knowledge_.tileOf(cell)));
            ++openedCount_;
        }
    }
    return true;
}

std::int64_t proofBudget(Grid grid) {
    return 5'000'000 + std::int64_t{50} * grid.tileCount();
}

std::optional<Logic> prove(const Layout& layout, std::stop_token stop) {
    if (!layout.start() || layout.hasMine(layout.grid().indexOf(*layout.start()))) {
        return std::nullopt;
    }
    Deducer deducer;
    Budget budget(proofBudget(layout.grid()), std::move(stop));
    Playthrough playthrough(layout, deducer);
    return playthrough.advance(budget) ? std::optional(playthrough.hardestUsed()) : std::nullopt;
}

} // namespace surefoot::mines
