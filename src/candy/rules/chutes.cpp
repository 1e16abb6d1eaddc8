#include "candy/rules/chutes.h"

#include "core/random.h"

namespace surefoot::candy {

Item Chutes::waiting(int column, int place) const {
    int index = taken_[column] + place;
    if (takenWhenHidden_ && index >= (*takenWhenHidden_)[column] + kShownFruits) {
        return kUnseen;
    }
    for (;; --index) {
        // Stream 0 is the dealer's.
        Random random(seed_, 1 + static_cast<std::uint64_t>(index) * kTrayGrid.width + column);
        if (index == 0 || random.below(100) >= percentRepeating_) {
            return static_cast<Item>(random.below(kFruitCount));
        }
    }
}

Item Chutes::take(int column) {
    const Item fruit = waiting(column, 0);
    ++taken_[column];
    return fruit;
}

void Chutes::hideTheRest() {
    takenWhenHidden_ = takenWhenHidden_.value_or(taken_);
}

} // namespace surefoot::candy
