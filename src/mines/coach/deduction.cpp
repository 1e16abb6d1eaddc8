#include "mines/coach/deduction.h"

#include <algorithm>

namespace surefoot::mines {

Fact Deduction::factOf(int tile) const {
    if (std::ranges::find(safe, tile) != safe.end()) {
        return Fact::Safe;
    }
    return std::ranges::find(mines, tile) != mines.end() ? Fact::Mine : Fact::Unknown;
}

Deduction deduceFromOne(int clue, const ProvedTiles& proved) {
    auto [mines, tiles] = proved.remainderOf(clue);
    if (tiles.empty() || (mines != 0 && mines != std::ssize(tiles))) {
        return {};
    }
    Deduction deduction{{clue}};
    (mines == 0 ? deduction.safe : deduction.mines) = std::move(tiles);
    return deduction;
}

// If one number needs as many more mines than another as it has tiles to itself, those tiles are
// mines and the other's own tiles are safe.
std::vector<Deduction> deduceFromPairs(const std::vector<int>& clues, const ProvedTiles& proved) {
    std::vector<Deduction> found;
    std::vector<int> partners;
    for (const int clue : clues) {
        const Remainder ours = proved.remainderOf(clue);
        partners.clear();
        for (const int tile : ours.tiles) {
            proved.forEachNumberAround(tile, [&](int partner) { partners.push_back(partner); });
        }
        sortTiles(partners);
        std::erase(partners, clue);
        for (const int partner : partners) {
            const auto own = std::ranges::count_if(
                ours.tiles, [&](int tile) { return !proved.grid().areNeighbours(tile, partner); });
            if (own > ours.mines) {
                continue;
            }
            const Remainder theirs = proved.remainderOf(partner);
            if (ours.mines - theirs.mines != own) {
                continue;
            }
            Deduction pair{own > 0 ? std::vector{clue, partner} : std::vector{partner, clue}, false,
                           notAmong(theirs.tiles, ours.tiles), notAmong(ours.tiles, theirs.tiles)};
            if (!pair.isEmpty()) {
                found.push_back(std::move(pair));
            }
        }
    }
    return found;
}

} // namespace surefoot::mines
