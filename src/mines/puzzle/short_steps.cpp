#include "mines/puzzle/short_steps.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

namespace surefoot::mines {
namespace {

/// At least `count` of the tiles are of one kind, so at most `spare` are of the other.
struct Bound {
    TileSet tiles;
    bool ofMines = false;
    int count = 0;
    int spare = 0;
    /// The ids of the clues that it follows from.
    std::array<short, kMostCluesInStep> from{};
};

class StepSearch {
public:
    StepSearch(const Clues& clues, Reach reach) : reach_(reach.clues) {
        const auto add = [this](const Clue& clue) {
            const int safe = clue.tiles.size() - clue.mines;
            const auto id = static_cast<short>(clue.id);
            given_.push_back({clue.tiles, true, clue.mines, safe, {id}});
            given_.push_back({clue.tiles, false, safe, clue.mines, {id}});
        };
        std::ranges::for_each(clues.list, add);
        if (reach.usesCount) {
            add(clues.count);
        }
    }

    std::vector<ShortStep> run(Budget& budget) {
        for (const Bound& bound : given_) {
            take(bound, 1);
        }
        for (int used = 1; steps_.empty() && used < reach_ && !next_.empty(); ++used) {
            for (const Bound& bound : std::exchange(next_, {})) {
                if (!budget.spend(std::ssize(given_))) {
                    return {};
                }
                const std::span earlier = std::span(bound.from).first(used);
                for (std::size_t place = bound.ofMines ? 1 : 0; place < given_.size(); place += 2) {
                    const Bound& other = given_[place];
                    const TileSet shared = bound.tiles & other.tiles;
                    if (shared.isEmpty() || std::ranges::count(earlier, other.from[0]) > 0) {
                        continue;
                    }
                    auto from = bound.from;
                    from[used] = other.from[0];
                    const int size = shared.size();
                    takeRest(bound, other, size, from, used + 1);
                    takeRest(other, bound, size, from, used + 1);
                }
            }
        }
        return std::move(steps_);
    }

private:
    /// The shared tiles can hold only `part.spare` of the whole's kind, so the others lie outside.
    void takeRest(const Bound& whole, const Bound& part, int shared,
                  const std::array<short, kMostCluesInStep>& from, int used) {
        if (whole.count > part.spare && shared > part.spare) {
            take({whole.tiles - part.tiles, whole.ofMines, whole.count - part.spare,
                  whole.spare - shared + part.spare, from},
                 used);
        }
    }

    void take(const Bound& bound, int used) {
        // A clue seldom takes more than this off what is to spare.
        constexpr int kUsualGain = 3;
        if (bound.count <= 0 || bound.spare > kUsualGain * (reach_ - used)) {
            return;
        }
        if (bound.spare == 0) {
            steps_.push_back(
                {{bound.from.begin(), bound.from.begin() + used}, bound.tiles, bound.ofMines});
        } else if (steps_.empty()) {
            // Two groups that hash alike would only cost a step, and never prove a wrong one.
            int& best = strongest_[bound.tiles.hash() + (bound.ofMines ? 1 : 0)];
            if (bound.count > best) {
                best = bound.count;
                next_.push_back(bound);
            }
        }
    }

    int reach_;
    /// For each clue, what it says of mines and then of safe tiles.
    std::vector<Bound> given_;
    std::vector<Bound> next_;
    std::unordered_map<std::uint64_t, int> strongest_;
    std::vector<ShortStep> steps_;
};

} // namespace

std::vector<ShortStep> findShortSteps(const Clues& clues, Reach reach, Budget& budget) {
    // Nearly every call ends here.
    std::vector<ShortStep> steps;
    for (const Clue& clue : clues.list) {
        if (clue.mines == 0 || clue.mines == clue.tiles.size()) {
            steps.push_back({{clue.id}, clue.tiles, clue.mines > 0});
        }
    }
    budget.spend(4 * std::ssize(clues.list) + 20);
    return steps.empty() ? StepSearch(clues, reach).run(budget) : steps;
}

} // namespace surefoot::mines
