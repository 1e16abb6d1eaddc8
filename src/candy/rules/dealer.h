#pragma once

#include "candy/rules/tray.h"
#include "core/keys.h"
#include "core/random.h"

namespace surefoot::candy {

enum class Difficulty { Easy, Medium, Hard };

constexpr Keys<Difficulty, 3> kDifficultyKeys{
    {{Difficulty::Easy, "easy"}, {Difficulty::Medium, "medium"}, {Difficulty::Hard, "hard"}}};

/// The pairs of like fruit on a new tray.
constexpr int pairsAt(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::Easy:
        return 14;
    case Difficulty::Medium:
        return 9;
    case Difficulty::Hard:
        return 4;
    }
    return 0;
}

/// How often a new fruit repeats the one before it in its chute. It is kept low, so that cascades
/// die out.
int percentRepeating(Difficulty difficulty);

/// All the chance in a game, but for the chutes.
class Dealer {
public:
    Dealer(std::uint64_t seed, Difficulty difficulty) : random_(seed), difficulty_(difficulty) {}

    /// With its pairs and a legal swap, and no group. What is not fruit in `frame` stays.
    Tray deal(const Tray& frame = {});
    /// The same fruit in an order that has a legal swap and no group, or failing that a new tray.
    Tray reshuffled(Tray tray);
    /// A fruit for a gap, under the first rules, which have no chutes.
    Item refill(const Tray& tray, int tile);

private:
    std::optional<Tray> tryToDeal();

    Random random_;
    Difficulty difficulty_;
};

} // namespace surefoot::candy
