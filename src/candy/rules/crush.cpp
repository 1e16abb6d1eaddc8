#include "candy/rules/crush.h"

#include <utility>

namespace surefoot::candy {
namespace {

bool isHitBy(const Tray& tray, int special, int tile) {
    const Point from = kTrayGrid.pointOf(special);
    const Point to = kTrayGrid.pointOf(tile);
    switch (specialOf(tray[special])) {
    case Special::Striped:
        return from.y == to.y;
    case Special::Starred:
        return from.y == to.y || from.x == to.x;
    case Special::Rainbow:
        return tray[tile] >= 0 && fruitOf(tray[tile]) == fruitOf(tray[special]);
    case Special::None:
        break;
    }
    return false;
}

} // namespace

int Crush::points() const {
    return pointsForCrushing(count());
}

Crush crushAt(const Tray& tray, int tile) {
    Crush crush;
    crush.tiles.reserve(kTileCount);
    std::array<bool, kTileCount> taken{};
    const auto take = [&](int hit) {
        if (tray[hit] != kNoTile && tray[hit] != kGap && !std::exchange(taken[hit], true)) {
            (tray[hit] == kCrate ? crush.crates : crush.tiles).push_back(hit);
        }
    };
    take(tile);
    for (int next = 0; next < crush.count(); ++next) {
        const int from = crush.tiles[next];
        for (const int other : besides(from)) {
            if (tray[other] == kCrate || (isCandy(tray[from]) && isCandy(tray[other]))) {
                take(other);
            }
        }
        if (specialOf(tray[from]) == Special::None) {
            continue;
        }
        ++crush.specials;
        for (int other = 0; other < kTileCount; ++other) {
            if (isHitBy(tray, from, other)) {
                take(other);
            }
        }
    }
    return crush;
}

int standingWorth(Tray tray) {
    int worth = 0;
    while (const std::optional<Crush> crush = bestCrush(tray)) {
        worth += crush->points();
        for (const int each : crush->tiles) {
            tray[each] = kGap;
        }
    }
    return worth;
}

std::optional<Crush> bestCrush(const Tray& tray) {
    std::optional<Crush> best;
    for (const std::vector<int>& group : candyGroups(tray)) {
        if (Crush crush = crushAt(tray, group.front()); !best || crush.points() > best->points()) {
            best = std::move(crush);
        }
    }
    return best;
}

} // namespace surefoot::candy
