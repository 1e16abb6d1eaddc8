#pragma once

#include "candy/rules/tray.h"

namespace surefoot::candy {

/// How many fruits show above each column.
constexpr int kShownFruits = 3;

/// The fruit that waits above each column. Its order is fixed by the seed, whatever is played.
class Chutes {
public:
    /// `percentRepeating` is how often a fruit is the same as the one before it.
    Chutes(std::uint64_t seed, int percentRepeating)
        : seed_(seed), percentRepeating_(percentRepeating) {}

    /// Place 0 falls first.
    Item waiting(int column, int place) const;
    Item take(int column);
    /// From now on, all that does not show yet comes as kUnseen.
    void hideTheRest();

private:
    std::uint64_t seed_;
    int percentRepeating_;
    std::array<int, kTrayGrid.width> taken_{};
    std::optional<std::array<int, kTrayGrid.width>> takenWhenHidden_;
};

} // namespace surefoot::candy
