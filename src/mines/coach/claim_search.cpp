#include "mines/coach/claim_search.h"

#include <algorithm>
#include <bit>
#include <map>
#include <queue>
#include <unordered_map>

// One rule does nearly all the work. If a group has at least so many mines, and another group can
// hold only some of them, then the others lie in the rest of the first. The same goes for safe
// tiles.

namespace surefoot::mines {
namespace {

constexpr std::size_t kMostSums = 12;
constexpr int kMostCost = 25;
constexpr std::size_t kMostClaims = 700;

class ClaimSearch {
public:
    explicit ClaimSearch(const std::vector<Remainder>& sums) : sums_(sums) {
        std::map<int, unsigned> sumsOfTile;
        for (std::size_t sum = 0; sum < sums.size(); ++sum) {
            for (const int tile : sums[sum].tiles) {
                sumsOfTile[tile] |= 1U << sum;
            }
        }
        for (const auto& [tile, members] : sumsOfTile) {
            const auto box = std::ranges::find(boxes_, members, &Box::sums);
            (box == boxes_.end() ? boxes_.emplace_back(Box{members}) : *box).tiles.push_back(tile);
        }
    }

    std::vector<Claim> run(int tile, bool isMine, bool mayAdd) {
        if (boxes_.size() > 64) {
            return {};
        }
        const Group goal =
            groupWhere([&](const Box& box) { return std::ranges::binary_search(box.tiles, tile); });
        begin(mayAdd);
        while (!waiting_.empty() && taken_.size() < kMostClaims) {
            const Node node = waiting_.top();
            waiting_.pop();
            if (!take(node)) {
                continue;
            }
            if (node.ofMines == isMine && (node.group & goal) != 0 && node.spare == 0) {
                return listLast();
            }
            const int newest = static_cast<int>(taken_.size()) - 1;
            for (int other = 0; other < newest; ++other) {
                combine(newest, other);
                combine(other, newest);
            }
        }
        return mayAdd && !isMine && takeShared(goal) ? listLast() : std::vector<Claim>();
    }

private:
    /// Tiles that are in just the same sums.
    struct Box {
        unsigned sums = 0;
        std::vector<int> tiles;
    };

    /// A bit for each box.
    using Group = std::uint64_t;

    struct Node {
        Claim::Rule rule = Claim::Rule::Given;
        int first = 0;
        int second = 0;
        bool ofMines = false;
        Group group = 0;
        /// At least so many tiles are of its kind, and at most `spare` of the other.
        int count = 0;
        int spare = 0;
        int cost = 1;
        unsigned usedSums = 0;
        int third = 0;

        /// A proof needs every sum, each at two steps. Of equals, the one that is furthest on.
        bool operator<(const Node& other) const {
            const auto rank = [](const Node& node) {
                const int waste = node.cost - 2 * std::popcount(node.usedSums);
                return std::tuple(node.rule != Claim::Rule::Given, waste, -node.cost, node.group);
            };
            return rank(other) < rank(*this);
        }
    };

    template <typename Test>
    Group groupWhere(Test test) const {
        Group group = 0;
        for (std::size_t box = 0; box < boxes_.size(); ++box) {
            group |= Group{test(boxes_[box])} << box;
        }
        return group;
    }

    int sizeOf(Group group) const {
        std::size_t size = 0;
        for (; group != 0; group &= group - 1) {
            size += boxes_[std::countr_zero(group)].tiles.size();
        }
        return static_cast<int>(size);
    }

    void begin(bool mayAdd) {
        mayAdd_ = mayAdd;
        waiting_ = {};
        taken_.clear();
        strongest_ = {};
        for (int sum = 0; sum < std::ssize(sums_); ++sum) {
            const Group group =
                groupWhere([&](const Box& box) { return (box.sums >> sum & 1) != 0; });
            const int mines = sums_[sum].mines;
            const int safe = sizeOf(group) - mines;
            waiting_.push({Claim::Rule::Given, sum, 0, true, group, mines, safe, 1, 1U << sum});
            waiting_.push({Claim::Rule::Given, sum, 0, false, group, safe, mines, 1, 1U << sum});
        }
    }

    bool isNews(const Node& node) const {
        const auto& known = strongest_[node.ofMines ? 1 : 0];
        const auto found = known.find(node.group);
        return node.count > (found == known.end() ? 0 : found->second);
    }

    bool take(const Node& node) {
        if (!isNews(node)) {
            return false;
        }
        strongest_[node.ofMines ? 1 : 0][node.group] = node.count;
        taken_.push_back(node);
        return true;
    }

    void combine(int first, int second) {
        const Node& a = taken_[first];
        const Node& b = taken_[second];
        Node node{Claim::Rule::Without, first, second, a.ofMines};
        node.cost = a.cost + b.cost + 1;
        node.usedSums = a.usedSums | b.usedSums;
        const bool overlap = (a.group & b.group) != 0;
        if (a.ofMines != b.ofMines && overlap && a.count > b.spare) {
            node.group = a.group & ~b.group;
            node.count = a.count - b.spare;
            node.spare = sizeOf(node.group) - node.count;
            // The other claim must have said more than that the shared tiles could be anything.
            if (node.spare >= a.spare) {
                return;
            }
        } else if (mayAdd_ && a.ofMines == b.ofMines && !overlap && first < second) {
            node.rule = Claim::Rule::Together;
            node.group = a.group | b.group;
            node.count = a.count + b.count;
            node.spare = a.spare + b.spare;
            node.cost += 1; // So that it is tried late.
        }
        if (node.cost <= kMostCost && isNews(node)) {
            waiting_.push(node);
        }
    }

    /// Takes the cheapest Shared claim that clears the goal, if there is one.
    bool takeShared(Group goal) {
        std::vector<int> limits;
        std::vector<int> needs;
        for (int place = 0; place < std::ssize(taken_); ++place) {
            if (taken_[place].ofMines == ((taken_[place].group & goal) == 0)) {
                (taken_[place].ofMines ? needs : limits).push_back(place);
            }
        }
        Node best{.cost = kMostCost + 1};
        for (const int first : limits) {
            for (const int second : limits) {
                const Node& a = taken_[first];
                const Node& b = taken_[second];
                if (first >= second || a.cost + b.cost >= best.cost) {
                    continue;
                }
                for (const int third : needs) {
                    const Node& c = taken_[third];
                    if ((c.group & ~(a.group | b.group)) == 0 && a.spare + b.spare - 2 < c.count &&
                        a.cost + b.cost + c.cost + 1 < best.cost) {
                        best = {.rule = Claim::Rule::Shared,
                                .first = first,
                                .second = second,
                                .group = a.group & b.group & ~c.group,
                                .cost = a.cost + b.cost + c.cost + 1,
                                .third = third};
                    }
                }
            }
        }
        taken_.push_back(best);
        return best.rule == Claim::Rule::Shared;
    }

    std::vector<Claim> listLast() const {
        std::vector<Claim> claims;
        std::map<int, int> places;
        list(static_cast<int>(taken_.size()) - 1, claims, places);
        return claims;
    }

    int list(int place, std::vector<Claim>& claims, std::map<int, int>& places) const {
        if (places.contains(place)) {
            return places[place];
        }
        const Node& node = taken_[place];
        Claim claim{node.rule, node.first, node.second, node.ofMines};
        if (node.rule != Claim::Rule::Given) {
            claim.first = list(node.first, claims, places);
            claim.second = list(node.second, claims, places);
        }
        if (node.rule == Claim::Rule::Shared) {
            claim.third = list(node.third, claims, places);
        }
        for (Group group = node.group; group != 0; group &= group - 1) {
            const std::vector<int>& tiles = boxes_[std::countr_zero(group)].tiles;
            claim.tiles.insert(claim.tiles.end(), tiles.begin(), tiles.end());
        }
        sortTiles(claim.tiles);
        claims.push_back(std::move(claim));
        return places[place] = static_cast<int>(claims.size()) - 1;
    }

    const std::vector<Remainder>& sums_;
    std::vector<Box> boxes_;
    bool mayAdd_ = false;
    std::priority_queue<Node> waiting_;
    std::vector<Node> taken_;
    /// For safe tiles and for mines, the highest count that was claimed of each group.
    std::array<std::unordered_map<Group, int>, 2> strongest_;
};

} // namespace

std::vector<Claim> searchClaims(const std::vector<Remainder>& sums, int tile, bool isMine) {
    if (sums.size() > kMostSums) {
        return {};
    }
    ClaimSearch search(sums);
    std::vector<Claim> claims = search.run(tile, isMine, false);
    return claims.empty() ? search.run(tile, isMine, true) : claims;
}

} // namespace surefoot::mines
