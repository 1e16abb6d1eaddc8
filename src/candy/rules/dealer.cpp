#include "candy/rules/dealer.h"

#include <numeric>

namespace surefoot::candy {
namespace {

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

/// How often a refill matches a fruit beside it. It is kept low, so that cascades die out.
int percentMatching(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::Easy:
        return 32;
    case Difficulty::Medium:
        return 22;
    case Difficulty::Hard:
        return 10;
    }
    return 0;
}

} // namespace

Tray Dealer::deal() {
    for (;;) {
        if (const std::optional<Tray> tray = tryToDeal(); tray && !legalSwaps(*tray).empty()) {
            return *tray;
        }
    }
}

std::optional<Tray> Dealer::tryToDeal() {
    // A tile that is in no pair is its own partner.
    std::array<int, kTileCount> partner{};
    std::iota(partner.begin(), partner.end(), 0);
    for (int pairs = 0; pairs < pairsAt(difficulty_);) {
        const int one = random_.below(kTileCount);
        if (const int other = anyOf(besides(one), random_);
            partner[one] == one && partner[other] == other) {
            std::swap(partner[one], partner[other]);
            ++pairs;
        }
    }

    Tray tray;
    tray.fill(kGap);
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (tray[tile] != kGap) {
            continue;
        }
        std::vector<Item> allowed{0, 1, 2, 3, 4, 5};
        for (const int half : {tile, partner[tile]}) {
            for (const int other : besides(half)) {
                std::erase(allowed, tray[other]);
            }
        }
        if (allowed.empty()) {
            return std::nullopt;
        }
        tray[tile] = tray[partner[tile]] = anyOf(allowed, random_);
    }
    return tray;
}

Tray Dealer::reshuffled(Tray tray) {
    // A whole shuffle rarely has no group, so it is followed by moving single fruits out of them.
    for (int tile = 1; tile < kTileCount; ++tile) {
        std::swap(tray[tile], tray[random_.below(tile + 1)]);
    }
    for (int tries = 0; tries < 500; ++tries) {
        const std::vector<std::vector<int>> groups = ripeGroups(tray);
        if (groups.empty() && !legalSwaps(tray).empty()) {
            return tray;
        }
        const int tile =
            groups.empty() ? random_.below(kTileCount) : anyOf(groups.front(), random_);
        std::swap(tray[tile], tray[random_.below(kTileCount)]);
    }
    return deal();
}

Item Dealer::refill(const Tray& tray, int tile) {
    const bool matches = random_.below(100) < percentMatching(difficulty_);
    const std::vector<int> around = besides(tile);
    std::vector<Item> allowed;
    for (Item fruit = 0; fruit < kFruitCount; ++fruit) {
        if (std::any_of(around.begin(), around.end(),
                        [&](int other) { return tray[other] == fruit; }) == matches) {
            allowed.push_back(fruit);
        }
    }
    return allowed.empty() ? static_cast<Item>(random_.below(kFruitCount))
                           : anyOf(allowed, random_);
}

} // namespace surefoot::candy
