#include "mines/coach/hint_drawing.h"

#include <algorithm>
#include <map>

namespace surefoot::mines {
namespace {

/// Keeps only the steps that bear on the broken number, or on a later step that does.
void dropIdleSteps(Refutation& refutation, Grid grid) {
    std::vector<int> needed{refutation.brokenClue};
    std::vector<Refutation::Step> kept;
    for (; !refutation.steps.empty(); refutation.steps.pop_back()) {
        const Refutation::Step step = refutation.steps.back();
        if (std::any_of(needed.begin(), needed.end(), [&](int clue) {
                return clue != step.clue && grid.areNeighbours(clue, step.tile);
            })) {
            kept.insert(kept.begin(), step);
            needed.push_back(step.clue);
        }
    }
    refutation.steps = std::move(kept);
}

} // namespace

std::optional<Refutation> refutationOf(const Hint& hint, const Position& position) {
    if (hint.clues.size() <= 2 || hint.usesMineCount) {
        return std::nullopt;
    }
    const std::vector<bool> given = givenMinesOf(hint, position.grid());
    std::map<int, bool> supposed{{hint.tile, hint.kind == Hint::Kind::Open}};
    Refutation refutation;
    for (bool forced = true; std::exchange(forced, false);) {
        for (const int clue : hint.clues) {
            Remainder left = remainderOf(clue, position, given);
            std::erase_if(left.tiles, [&](int tile) {
                const auto known = supposed.find(tile);
                left.mines -= known != supposed.end() && known->second ? 1 : 0;
                return known != supposed.end();
            });
            if (left.mines < 0 || left.mines > std::ssize(left.tiles)) {
                refutation.brokenClue = clue;
                refutation.tooManyMines = left.mines < 0;
                dropIdleSteps(refutation, position.grid());
                return refutation;
            }
            if (left.mines == 0 || left.mines == std::ssize(left.tiles)) {
                for (const int tile : left.tiles) {
                    supposed[tile] = left.mines > 0;
                    refutation.steps.push_back({clue, tile, left.mines > 0});
                    forced = true;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace surefoot::mines
