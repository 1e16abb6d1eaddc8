#pragma once

#include "mines/solver/knowledge.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace surefoot::mines {

/// The mines that a number still needs, and the tiles that could hold them, in order.
struct Remainder {
    int mines = 0;
    std::vector<int> tiles;
};

/// Clues that count the mines of any tiles, each by the open tile that shows it.
using Totals = std::map<int, Remainder>;

/// A position, with the unopened tiles that are taken as proved. Flags count for nothing.
class ProvedTiles {
public:
    /// The position outlives this, and may open further tiles meanwhile.
    explicit ProvedTiles(const Position& position, std::span<const int> mines = {},
                         std::span<const int> safe = {}, std::shared_ptr<const Totals> totals = {});

    const Position& position() const { return *position_; }
    Grid grid() const { return position_->grid(); }

    Fact fact(int tile) const { return position_->isOpen(tile) ? Fact::Open : facts_[tile]; }
    bool isUnknown(int tile) const { return fact(tile) == Fact::Unknown; }
    void set(int tile, Fact fact) { facts_[tile] = fact; }
    std::vector<int> tilesWith(Fact wanted) const;

    const std::shared_ptr<const Totals>& totals() const { return totals_; }
    bool isTotal(int clue) const { return totals_ && totals_->contains(clue); }
    /// What a number or a total shows.
    int numberOf(int clue) const {
        return isTotal(clue) ? totals_->at(clue).mines : position_->number(clue);
    }

    /// The tiles that it counts, in order.
    template <typename Visit>
    void forEachTileOf(int clue, Visit&& visit) const {
        if (isTotal(clue)) {
            std::ranges::for_each(totals_->at(clue).tiles, visit);
        } else {
            grid().forEachNeighbour(clue, visit);
        }
    }

    Remainder remainderOf(int number) const;
    /// The same for the count of mines. It takes a pass over the board.
    Remainder remainderOfCount() const;
    /// The numbers that touch an unknown tile, in order.
    std::vector<int> clues() const;
    /// Up to `most` of those, in the order in which a chain from `tile` reaches them.
    std::vector<int> cluesReachedFrom(int tile, std::size_t most) const;

    template <typename Visit>
    void forEachNumberAround(int tile, Visit&& visit) const {
        grid().forEachNeighbour(tile, [&](int other) {
            if (position_->isOpen(other)) {
                visit(other);
            }
        });
    }

private:
    const Position* position_;
    std::vector<Fact> facts_;
    std::shared_ptr<const Totals> totals_;
};

/// For a position whose flags are known to be right.
ProvedTiles withFlagsAsMines(const Position& position);

/// For lists of tiles that are in order.
std::vector<int> notAmong(const std::vector<int>& tiles, const std::vector<int>& others);
std::vector<int> among(const std::vector<int>& tiles, const std::vector<int>& others);
/// Puts a list in order, with each tile once.
void sortTiles(std::vector<int>& tiles);

} // namespace surefoot::mines
