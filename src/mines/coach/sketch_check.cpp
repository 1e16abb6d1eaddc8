#include "mines/coach/sketch_check.h"

#include "mines/solver/odds.h"
#include "mines/solver/proof.h"

namespace surefoot::mines {
namespace {

SketchCheck checkFrom(Layout layout, Point start, const std::stop_token& stop,
                      std::vector<bool>& reached) {
    layout.setStart(start);
    Deducer deducer;
    Budget budget(proofBudget(layout.grid()), stop);
    Playthrough playthrough(layout, deducer);
    if (playthrough.advance(budget)) {
        return {.start = start, .grade = playthrough.hardestUsed()};
    }
    SketchCheck check{.start = start, .exact = !budget.isSpent()};
    const Knowledge& knowledge = playthrough.knowledge();
    std::vector<int> undecided;
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        const Cell cell = knowledge.cellOf(tile);
        reached[tile] = reached[tile] || knowledge.fact(cell) == Fact::Open;
        if (knowledge.fact(cell) == Fact::Unknown) {
            undecided.push_back(tile);
            if (knowledge.openAround(cell) != 0) {
                check.stuckAt.push_back(tile);
            }
        }
    }
    check.undecidedTiles = static_cast<int>(undecided.size());
    check.stuckAt = check.stuckAt.empty() ? undecided : check.stuckAt;
    return check;
}

SketchCheck checkLayout(const Layout& layout, const std::stop_token& stop) {
    constexpr int kMostStarts = 30;
    const Grid grid = layout.grid();
    std::vector<bool> reached(grid.tileCount());
    if (layout.start()) {
        return checkFrom(layout, *layout.start(), stop, reached);
    }
    // A tile that an earlier start has opened leads no further than that did.
    std::optional<SketchCheck> best;
    int tries = 0;
    for (const bool wantsZero : {true, false}) {
        for (int tile = 0; tile < grid.tileCount() && tries < kMostStarts && !(best && best->grade);
             ++tile) {
            if (!reached[tile] &&
                (wantsZero ? layout.isZero(tile) : !best && !layout.hasMine(tile))) {
                const SketchCheck check = checkFrom(layout, grid.pointOf(tile), stop, reached);
                best = !best || check.undecidedTiles < best->undecidedTiles ? check : *best;
                ++tries;
            }
        }
    }
    return *best;
}

} // namespace

SketchCheck checkSketch(const Sketch& sketch, const std::stop_token& stop) {
    if (const auto* const layout = std::get_if<Layout>(&sketch)) {
        return checkLayout(*layout, stop);
    }
    const auto& position = std::get<Position>(sketch);
    const std::optional<Odds> odds = Analyzer().analyze(position, Budget(kDefaultBudget, stop));
    if (!odds) {
        return {findConflict(position, stop)};
    }
    const auto count = [&](Fact fact) {
        return static_cast<int>(std::ranges::count(odds->tiles, fact, &Verdict::fact));
    };
    return {.safeTiles = count(Fact::Safe),
            .undecidedTiles = count(Fact::Unknown),
            .exact = odds->exact};
}

} // namespace surefoot::mines
