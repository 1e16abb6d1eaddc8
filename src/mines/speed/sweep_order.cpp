#include "mines/speed/sweep_order.h"
#include "core/random.h"

#include <bit>
#include <cmath>
#include <limits>

namespace surefoot::mines {
namespace {

constexpr int kTaken = std::numeric_limits<int>::max();
/// What an open tie weighs, and the weight that doubles the states. They steer only the speed.
constexpr int kWeight = 10;
constexpr int kLinkWeight = 7;
constexpr double kDoubling = 45;

/// Sets of chords that tie each other's choice: those beside a mine or a lone number, on a hub, or
/// linked to one chord. One is open from its first chord in the order to its last.
struct Ties {
    explicit Ties(const ChordChoice& choice) : of(choice.chords.size()) {
        const int lones = choice.mineCount;
        const int hubs = lones + choice.loneCount;
        const int links = hubs + choice.hubCount;
        members.resize(links + choice.chords.size());
        for (int place = 0; place < std::ssize(choice.chords); ++place) {
            const ChordChoice::Chord& chord = choice.chords[place];
            const auto join = [&](const std::vector<int>& list, int first) {
                for (const int tie : list) {
                    of[place].push_back(first + tie);
                    members[first + tie].push_back(place);
                }
            };
            join(chord.mines, 0);
            join(chord.lones, lones);
            join(chord.hubs, hubs);
            join(chord.links, links);
            join({place}, links);
        }
        weights.assign(members.size(), kLinkWeight);
        std::fill_n(weights.begin(), links, kWeight);
        for (const std::vector<int>& ties : of) {
            int& cost = firstCosts.emplace_back();
            for (const int tie : ties) {
                cost += members[tie].size() > 1 ? weights[tie] : 0;
            }
        }
    }

    std::vector<std::vector<int>> of;
    std::vector<std::vector<int>> members;
    std::vector<int> weights;
    /// For each chord, the weight that it opens if it comes first.
    std::vector<int> firstCosts;
};

struct ChordOrder {
    std::vector<int> places;
    /// A guess at the states that a sweep will pass through.
    double effort = 0;
};

/// Always takes the chord that leaves least open, counting the `handicaps`. Empty once it is sure
/// to take more effort than `most`.
std::optional<ChordOrder> greedyOrder(const Ties& ties, const std::vector<int>& handicaps,
                                      double most) {
    // A score has its chord's place in its low bits, so that the least is quickly found.
    const auto count = static_cast<int>(handicaps.size());
    const int unit = static_cast<int>(std::bit_ceil(handicaps.size()));
    std::vector<int> scores(count);
    for (int chord = 0; chord < count; ++chord) {
        scores[chord] = (handicaps[chord] + ties.firstCosts[chord]) * unit + chord;
    }
    std::vector<int> done(ties.members.size());
    ChordOrder order;
    for (int open = 0; std::ssize(order.places) < count;) {
        int least = kTaken;
        for (const int score : scores) {
            least = std::min(least, score);
        }
        const int chord = order.places.emplace_back(least & (unit - 1));
        scores[chord] = kTaken;
        for (const int tie : ties.of[chord]) {
            const std::vector<int>& members = ties.members[tie];
            const auto left = std::ssize(members) - ++done[tie];
            open += ((done[tie] == 1 ? 1 : 0) - (left == 0 ? 1 : 0)) * ties.weights[tie];
            // The others no longer open it, and the last of them will close it.
            if (const int times = (done[tie] == 1 ? 1 : 0) + (left == 1 ? 1 : 0); times > 0) {
                for (const int other : members) {
                    scores[other] -= times * ties.weights[tie] * unit;
                }
            }
        }
        order.effort += std::exp2(open / kDoubling);
        if (order.effort >= most) {
            return std::nullopt;
        }
    }
    return order;
}

} // namespace

std::optional<std::vector<int>> sweepOrderOf(const ChordChoice& choice, Budget& budget) {
    constexpr int kFewestTries = 4;
    constexpr int kMostTries = 400;
    constexpr double kEffortOfTry = 400;
    const Ties ties(choice);
    const auto count = std::ssize(choice.chords);
    std::optional<ChordOrder> best;
    // A sweep takes dozens of steps for each unit of effort, so more than this is hopeless.
    double most = static_cast<double>(budget.left()) / 4;
    std::vector<int> handicaps(count);
    Random random(0);
    const bool isWide = choice.grid.width >= choice.grid.height;
    // The harder the sweep looks, the more tries a better order is worth.
    for (int tries = 0;
         tries < kMostTries && (tries < kFewestTries || tries * kEffortOfTry < most) &&
         budget.spend(count * count / 16);
         ++tries) {
        const int along = (1 + random.below(8)) * (tries % 2 == 0 ? 1 : -1);
        const int across = random.below(7) - 3;
        for (int place = 0; place < count; ++place) {
            const Point tile = choice.grid.pointOf(choice.chords[place].tile);
            handicaps[place] =
                (isWide ? along * tile.x + across * tile.y : along * tile.y + across * tile.x) +
                random.below(7);
        }
        if (std::optional<ChordOrder> order = greedyOrder(ties, handicaps, most)) {
            most = order->effort;
            best = std::move(order);
        }
    }
    return best ? std::optional(std::move(best->places)) : std::nullopt;
}

} // namespace surefoot::mines
