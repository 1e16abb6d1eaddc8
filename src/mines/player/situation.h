#pragma once

#include "mines/solver/frontier_counter.h"

#include <span>
#include <vector>

namespace surefoot::mines {

/// False if the budget cannot pay for a copy to suppose things in.
bool chargeForCopy(const Knowledge& knowledge, Budget& budget);

/// A position, real or supposed, with its layouts counted and every provable tile settled.
class Situation {
public:
    /// Takes `knowledge` as it is. Nothing else holds until it has been counted.
    Knowledge& assume(const Knowledge& knowledge) { return knowledge_ = knowledge; }
    FrontierCounter::Outcome count(FrontierCounter& frontier, Budget& budget);

    const Knowledge& knowledge() const { return knowledge_; }
    WideFloat layouts() const { return layouts_; }
    /// The unknown tiles that touch a number.
    std::span<const Cell> frontier() const { return frontier_; }
    int interiorCount() const {
        return knowledge_.unknownCount() - static_cast<int>(frontier_.size());
    }
    double interiorRisk() const { return interiorRisk_; }
    bool isInterior(Cell unknown) const { return marks_[unknown].round != round_; }
    /// The chance of a mine on an unknown tile.
    double risk(Cell unknown) const {
        return isInterior(unknown) ? interiorRisk_ : marks_[unknown].risk;
    }

    /// Whether one clue already tells the number that a tile would show, so that opening it
    /// teaches nothing.
    bool isPlainlyDead(Cell cell) const;

private:
    struct Mark {
        double risk = 0;
        std::uint64_t round = 0;
    };

    Knowledge knowledge_{BoardSize{{1, 1}, 0}};
    WideFloat layouts_;
    std::vector<Cell> frontier_;
    std::vector<Mark> marks_;
    std::uint64_t round_ = 0;
    double interiorRisk_ = 0;
};

} // namespace surefoot::mines
