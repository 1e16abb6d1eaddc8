#pragma once

#include "mines/speed/sweep_turns.h"

#include <span>

namespace surefoot::mines {

/// The ways in which the chosen chords can be connected after one turn of a sweep, each listed
/// once. A group is known by the later chords and the hubs that would join it.
class Groupings {
public:
    struct Grouping {
        int first = 0;
        int count = 0;
        /// All that its groups reach; and that with the later chords on their hubs.
        Bits reach = 0;
        Bits wideReach = 0;
    };

    struct Outcome {
        int place = -1;
        /// A group costs its click when it begins, and two that join get one back.
        int cost = 0;
    };

    /// Makes room for so many. The turn outlives their use.
    void clearFor(const SweepTurn& turn, std::size_t most);
    /// Adds what becomes of a grouping of the turn before, if this turn's chord is `chosen` or not.
    Outcome add(const Groupings& before, int place, bool chosen);

    int size() const { return static_cast<int>(all_.size()); }
    const Grouping& operator[](int place) const { return all_[place]; }
    /// Whether any later chords save at most `most` clicks more with `theirs` than with `ours`.
    bool joinsAlmostAsWell(int ours, int theirs, int most) const;

private:
    std::span<const Bits> groupsOf(int place) const {
        return std::span(groups_).subspan(all_[place].first, all_[place].count);
    }
    Bits onHubsOf(Bits group) const;
    int placeOf(std::span<const Bits> groups);
    /// No fewer than the groups into which these later chords and hubs can fall.
    int mostGroupsAmong(Bits bits) const;

    const SweepTurn* turn_ = nullptr;
    /// Before the first turn there is one, with no groups.
    std::vector<Grouping> all_{Grouping()};
    std::vector<Bits> groups_;
    std::vector<Bits> wideGroups_;
    /// Places in all_ by their hash, or -1.
    std::vector<int> table_;
};

} // namespace surefoot::mines
