#include "mines/speed/groupings.h"

namespace surefoot::mines {

void Groupings::clearFor(const SweepTurn& turn, std::size_t most) {
    turn_ = &turn;
    all_.clear();
    groups_.clear();
    wideGroups_.clear();
    table_.assign(std::bit_ceil(2 * most), -1);
}

Bits Groupings::onHubsOf(Bits group) const {
    Bits chords = 0;
    forEachBit(group & turn_->liveHubs, [&](int hub) { chords |= turn_->touching[hub]; });
    return chords;
}

Groupings::Outcome Groupings::add(const Groupings& before, int place, bool chosen) {
    const SweepTurn& turn = *turn_;
    const auto first = std::ssize(groups_);
    const auto keep = [&](Bits group) {
        group &= ~(turn.self | turn.endedHubs | onHubsOf(group));
        if (group != 0) {
            groups_.push_back(group);
            for (auto at = groups_.end() - 1; at != groups_.begin() + first && at[-1] > group;
                 --at) {
                std::iter_swap(at, at - 1);
            }
        }
    };
    int cost = chosen ? 1 : 0;
    Bits joined = chosen ? turn.reach : 0;
    const Bits joining = chosen ? turn.self | turn.hubs : 0;
    const auto take = [&](Bits group) {
        if ((group & joining) != 0) {
            joined |= group;
            --cost;
        } else {
            keep(group);
        }
    };
    std::ranges::for_each(before.groupsOf(place), take);
    forEachBit(turn.newHubs, [&](int hub) { take(Bits{1} << hub); });
    keep(joined);
    const int found = placeOf(std::span(groups_).subspan(first));
    groups_.resize(wideGroups_.size());
    return {found, cost};
}

// The groups lie at the end of groups_, and stay there only if they are new.
int Groupings::placeOf(std::span<const Bits> groups) {
    Bits hash = 0;
    for (const Bits group : groups) {
        hash = std::rotl((hash ^ group) * 0x9e3779b97f4a7c15, 21);
    }
    for (;; ++hash) {
        int& place = table_[hash & (table_.size() - 1)];
        if (place < 0) {
            Grouping added{static_cast<int>(wideGroups_.size()), static_cast<int>(groups.size())};
            for (const Bits group : groups) {
                added.reach |= group;
                added.wideReach |= wideGroups_.emplace_back(group | onHubsOf(group));
            }
            all_.push_back(added);
            return place = size() - 1;
        }
        if (std::ranges::equal(groupsOf(place), groups)) {
            return place;
        }
    }
}

int Groupings::mostGroupsAmong(Bits bits) const {
    int count = 0;
    for (; bits != 0; ++count) {
        for (Bits fitting = bits; fitting != 0;) {
            const int next = std::countr_zero(fitting);
            bits &= ~(Bits{1} << next);
            fitting &= turn_->touching[next] & bits;
        }
    }
    return count;
}

// Each of their groups is matched with one of ours, or with none. It can save a click for each
// group of what it reaches beyond that, and one more if ours was matched before.
bool Groupings::joinsAlmostAsWell(int ours, int theirs, int most) const {
    if (all_[ours].count > 64) { // More than `used` has bits for.
        return false;
    }
    const auto own = std::span(wideGroups_).subspan(all_[ours].first, all_[ours].count);
    Bits used = 0;
    for (const Bits group : groupsOf(theirs)) {
        std::size_t place = 0;
        while (place < own.size() && ((group & ~own[place]) != 0 || (used >> place & 1) != 0)) {
            ++place;
        }
        if (place < own.size()) {
            used |= Bits{1} << place;
            continue;
        }
        if (most == 0) {
            return false;
        }
        int least = mostGroupsAmong(group);
        Bits matched = 0;
        for (place = 0; place < own.size() && least > 1; ++place) {
            const int loss = (own[place] & group) == 0 ? least
                                                       : mostGroupsAmong(group & ~own[place]) +
                                                             static_cast<int>(used >> place & 1);
            if (loss < least) {
                least = loss;
                matched = Bits{1} << place;
            }
        }
        used |= matched;
        most -= least;
        if (most < 0) {
            return false;
        }
    }
    return true;
}

} // namespace surefoot::mines
