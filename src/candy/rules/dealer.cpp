#include "candy/rules/dealer.h"

#include <numeric>

namespace surefoot::candy {
namespace {

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

/// How often a refill matches a fruit beside it.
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

int percentRepeating(Difficulty difficulty) {
    return (percentMatching(difficulty) - percentMatching(Difficulty::Hard)) / 2;
}

Tray Dealer::deal(const Tray& frame) {
    for (;;) {
        std::optional<Tray> tray = tryToDeal();
        for (int tile = 0; tray && tile < kTileCount; ++tile) {
            (*tray)[tile] = isFruit(frame[tile]) ? (*tray)[tile] : frame[tile];
        }
        if (tray && !legalSwaps(*tray).empty()) {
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
    std::vector<int> fruits;
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (isFruit(tray[tile])) {
            fruits.push_back(tile);
        }
    }
    // A whole shuffle rarely has no group, so it is followed by moving single fruits out of them.
    for (int place = 1; place < std::ssize(fruits); ++place) {
        std::swap(tray[fruits[place]], tray[fruits[random_.below(place + 1)]]);
    }
    for (int tries = 0; tries < 500; ++tries) {
        const std::vector<std::vector<int>> groups = ripeGroups(tray);
        if (groups.empty() && !legalSwaps(tray).empty()) {
            return tray;
        }
        const int tile = anyOf(groups.empty() ? fruits : groups.front(), random_);
        std::swap(tray[tile], tray[anyOf(fruits, random_)]);
    }
    return deal(tray);
}

Item Dealer::refill(const Tray& tray, int tile) {
    const bool matches = random_.below(100) < percentMatching(difficulty_);
    const std::vector<int>& around = besides(tile);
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
