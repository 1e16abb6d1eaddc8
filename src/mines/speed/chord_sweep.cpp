#include "mines/speed/chord_sweep.h"

#include "mines/speed/groupings.h"
#include "mines/speed/sweep_order.h"

#include <utility>

namespace surefoot::mines {
namespace {

/// A choice among the chords so far, as far as it matters to those that follow.
struct SweepState {
    /// What would save a later chord beside it a click: a mine that is flagged already, or a lone
    /// number that is still shut, and was paid for as a dig.
    Bits savings = 0;
    int grouping = 0;
    int cost = 0;
    /// The place of its last chord among the trails, before this turn's.
    int trail = -1;
    bool choseLast = false;
};

/// Decides one chord after another, and keeps every state that no other beats.
class Sweep {
public:
    /// False if the budget ran out.
    bool take(const SweepTurn& turn, int tile, Budget& budget) {
        branch(turn);
        sortNext(turn);
        weed(tile, budget);
        return !budget.isSpent();
    }

    std::vector<int> best() const {
        std::vector<int> tiles;
        for (int trail = kept_.front().trail; trail >= 0; trail = trails_[trail].second) {
            tiles.push_back(trails_[trail].first);
        }
        return tiles;
    }

private:
    void branch(const SweepTurn& turn) {
        std::swap(groupings_, before_);
        groupings_.clearFor(turn, 2 * kept_.size());
        outcomes_.assign(before_.size(), {});
        next_.clear();
        // Only how many of those that are alike save a click matters, so the lowest bits stand for
        // them.
        const auto tidied = [&](Bits savings) {
            for (const Bits alike : turn.alike) {
                Bits rest = alike;
                forEachBit(savings & alike, [&](int) { rest &= rest - 1; });
                savings = (savings | alike) & ~rest;
            }
            return savings & ~turn.ended;
        };
        const Bits touched = turn.mines | turn.lones;
        const int fullCost = turn.cost + countOf(turn.mines);
        for (const SweepState& state : kept_) {
            auto& [without, with] = outcomes_[state.grouping];
            if (without.place < 0) {
                without = groupings_.add(before_, state.grouping, false);
                with = groupings_.add(before_, state.grouping, true);
            }
            const Bits savings = state.savings | turn.newLones;
            const std::array both{
                SweepState{tidied(savings), without.place, state.cost, state.trail},
                SweepState{tidied((savings & ~touched) | turn.mines), with.place,
                           state.cost + fullCost + with.cost - countOf(savings & touched),
                           state.trail, true}};
            // Often one of the two beats the other, which is quickly seen.
            if (beats(both[0], both[1])) {
                next_.push_back(both[0]);
            } else if (beats(both[1], both[0])) {
                next_.push_back(both[1]);
            } else {
                next_.insert(next_.end(), both.begin(), both.end());
            }
        }
    }

    /// Whether it is cheaper by all that the other can still save or join beyond it.
    bool beats(const SweepState& one, const SweepState& other) const {
        const int lead = other.cost - one.cost - countOf(other.savings & ~one.savings);
        if (lead < 0 || one.grouping == other.grouping) {
            return lead >= 0;
        }
        const Groupings::Grouping& ours = groupings_[one.grouping];
        const Groupings::Grouping& theirs = groupings_[other.grouping];
        return lead >= std::max(theirs.count - ours.count,
                                (theirs.reach & ~ours.wideReach) != 0 ? 1 : 0) &&
               groupings_.joinsAlmostAsWell(one.grouping, other.grouping, lead);
    }

    /// Bits of the savings, and of the reach, by which the states fall into small classes. A turn
    /// seldom lets a state beat one that differs from it elsewhere, so each class is weeded by
    /// itself.
    std::pair<Bits, Bits> dividingBits(const SweepTurn& turn) const {
        constexpr int kSamples = 32;
        constexpr int kStatesInClass = 12;
        const int wanted = std::min<int>(std::bit_width(next_.size() / kStatesInClass), kClassBits);
        std::array<int, 128> counts{};
        for (std::size_t sample = 0; wanted > 0 && sample < kSamples; ++sample) {
            const SweepState& state = next_[sample * next_.size() / kSamples];
            forEachBit(state.savings & ~turn.nearTiles, [&](int bit) { ++counts[bit]; });
            forEachBit(groupings_[state.grouping].wideReach & ~turn.nearChords,
                       [&](int bit) { ++counts[64 + bit]; });
        }
        std::pair<Bits, Bits> bits;
        for (int taken = 0; taken < wanted; ++taken) {
            const auto evenest = std::ranges::min_element(
                counts, {}, [](int count) { return std::abs(2 * count - kSamples); });
            const auto place = evenest - counts.begin();
            if (std::exchange(*evenest, 0) > 0) {
                (place < 64 ? bits.first : bits.second) |= Bits{1} << place % 64;
            }
        }
        return bits;
    }

    /// By class, and then so that one that beats another comes before it, but for a few ties.
    void sortNext(const SweepTurn& turn) {
        const std::pair<Bits, Bits> dividing = dividingBits(turn);
        const int lowest = std::ranges::min_element(next_, {}, &SweepState::cost)->cost;
        order_.clear();
        for (const SweepState& state : next_) {
            const Groupings::Grouping& grouping = groupings_[state.grouping];
            Bits key = 0;
            forEachBit(dividing.first,
                       [&](int bit) { key = 2 * key + (state.savings >> bit & 1); });
            forEachBit(dividing.second,
                       [&](int bit) { key = 2 * key + (grouping.wideReach >> bit & 1); });
            const int rank =
                3 * (state.cost - lowest) - 2 * (countOf(state.savings) + grouping.count);
            const Bits fineRank =
                std::clamp((rank + 256) * 64 - countOf(grouping.wideReach), 0, 0xffff);
            order_.push_back(key << (64 - kClassBits) | fineRank << 32 | order_.size());
        }
        std::ranges::sort(order_);
    }

    void weed(int tile, Budget& budget) {
        kept_.clear();
        Bits lastClass = 0;
        std::size_t classBegin = 0;
        for (const Bits key : order_) {
            if (const Bits itsClass = key >> (64 - kClassBits);
                std::exchange(lastClass, itsClass) != itsClass) {
                classBegin = kept_.size();
            }
            SweepState& state = next_[static_cast<std::uint32_t>(key)];
            const auto rivals = std::span(kept_).subspan(classBegin);
            if (!budget.spend(64 + std::ssize(rivals))) {
                return;
            }
            if (std::ranges::none_of(rivals,
                                     [&](const SweepState& kept) { return beats(kept, state); })) {
                if (state.choseLast) {
                    trails_.emplace_back(tile, state.trail);
                    state.trail = static_cast<int>(trails_.size()) - 1;
                }
                kept_.push_back(state);
            }
        }
    }

    static constexpr int kClassBits = 16;

    std::vector<SweepState> kept_{SweepState()};
    std::vector<SweepState> next_;
    /// A class and a rank in the high half, and a place in next_ in the low.
    std::vector<Bits> order_;
    Groupings groupings_;
    Groupings before_;
    std::vector<std::pair<Groupings::Outcome, Groupings::Outcome>> outcomes_;
    /// A chosen tile, and the place of the one chosen before it.
    std::vector<std::pair<int, int>> trails_;
};

} // namespace

std::optional<std::vector<int>> cheapestChords(const ChordChoice& choice, Budget& budget) {
    const std::optional<std::vector<int>> order = sweepOrderOf(choice, budget);
    if (!order) {
        return std::nullopt;
    }
    TurnMaker turns(choice);
    Sweep sweep;
    for (const int place : *order) {
        const SweepTurn* const turn = turns.next(place);
        if (turn == nullptr || !sweep.take(*turn, choice.chords[place].tile, budget)) {
            return std::nullopt;
        }
    }
    return sweep.best();
}

} // namespace surefoot::mines
