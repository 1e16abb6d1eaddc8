#include "mines/coach/supposition.h"

#include <algorithm>
#include <map>

namespace surefoot::mines {
namespace {

/// A longer proof could not be followed, and would take long to find.
constexpr std::size_t kMostCluesInCases = 64;

class CaseFinder {
public:
    CaseFinder(const Deduction& deduction, const ProvedTiles& proved) {
        for (const int clue : deduction.clues) {
            sums_.push_back({clue, proved.remainderOf(clue)});
            const std::vector<int>& tiles = sums_.back().remainder.tiles;
            touched_.insert(touched_.end(), tiles.begin(), tiles.end());
        }
        sortTiles(touched_);
        if (deduction.usesMineCount) {
            count_ = proved.remainderOfCount();
        }
    }

    /// Adds the cases that follow from `start`, and says whether they were few enough.
    bool cover(Supposition start, std::vector<Supposition>& cases) const {
        if (follow(start)) {
            dropIdleMarks(start);
            cases.push_back(std::move(start));
            return cases.size() <= kMostCases;
        }
        const std::optional<int> tile = bestSplit(start);
        start.forced.clear();
        return tile && cover(with(start, *tile, true), cases) &&
               cover(with(start, *tile, false), cases);
    }

private:
    using Marks = std::map<int, bool>;

    struct Sum {
        int clue = 0;
        Remainder remainder;
    };

    static Supposition with(Supposition state, int tile, bool mine) {
        state.supposed.push_back({tile, mine});
        return state;
    }

    static Marks marksOf(const Supposition& state) {
        Marks marks;
        for (const auto* list : {&state.supposed, &state.forced}) {
            for (const Supposition::Mark& mark : *list) {
                marks[mark.tile] = mark.mine;
            }
        }
        return marks;
    }

    static Remainder without(const Marks& marks, Remainder left) {
        std::erase_if(left.tiles, [&](int tile) {
            const auto mark = marks.find(tile);
            left.mines -= mark != marks.end() && mark->second ? 1 : 0;
            return mark != marks.end();
        });
        return left;
    }

    /// Forces all that single numbers do, and says whether one of them or the count broke.
    bool follow(Supposition& state) const {
        Marks marks = marksOf(state);
        for (bool forced = true; std::exchange(forced, false);) {
            for (const Sum& sum : sums_) {
                const Remainder left = without(marks, sum.remainder);
                if (left.mines < 0 || left.mines > std::ssize(left.tiles)) {
                    state.brokenClue = sum.clue;
                    state.tooManyMines = left.mines < 0;
                    return true;
                }
                if (left.mines == 0 || left.mines == std::ssize(left.tiles)) {
                    for (const int tile : left.tiles) {
                        marks[tile] = left.mines > 0;
                        state.forced.push_back({tile, left.mines > 0, sum.clue});
                        forced = true;
                    }
                }
            }
        }
        return count_ && breaksCount(state, marks);
    }

    bool breaksCount(Supposition& state, const Marks& marks) const {
        const auto mines =
            count_->mines - std::ranges::count(marks, true, &Marks::value_type::second);
        for (const bool ofMines : {true, false}) {
            auto left = ofMines ? mines : std::ssize(count_->tiles) - std::ssize(marks) - mines;
            const auto demandOf = [&](const Remainder& rest) {
                return ofMines ? rest.mines : std::ssize(rest.tiles) - rest.mines;
            };
            std::vector<Sum> rests;
            for (const Sum& sum : sums_) {
                rests.push_back({sum.clue, without(marks, sum.remainder)});
            }
            std::ranges::stable_sort(rests, {}, [&](const Sum& rest) {
                return std::pair(-demandOf(rest.remainder), rest.remainder.tiles.size());
            });
            std::vector<int> taken;
            for (const auto& [clue, rest] : rests) {
                if (left >= 0 && demandOf(rest) > 0 && among(rest.tiles, taken).empty()) {
                    left -= demandOf(rest);
                    state.demanding.push_back(clue);
                    taken.insert(taken.end(), rest.tiles.begin(), rest.tiles.end());
                    sortTiles(taken);
                }
            }
            if (left < 0) {
                state.tooManyMines = ofMines;
                return true;
            }
            state.demanding.clear();
        }
        return false;
    }

    /// The tile on which both answers lead furthest.
    std::optional<int> bestSplit(const Supposition& state) const {
        const Marks marks = marksOf(state);
        const auto reach = [&](int tile, bool mine) {
            Supposition trial = with(state, tile, mine);
            return follow(trial) ? touched_.size() : 1 + trial.forced.size() - state.forced.size();
        };
        std::optional<int> best;
        std::size_t furthest = 0;
        for (const int tile : touched_) {
            const std::size_t both =
                marks.contains(tile) ? 0 : reach(tile, true) * reach(tile, false);
            if (both > furthest) {
                furthest = both;
                best = tile;
            }
        }
        return best;
    }

    /// Keeps only the marks that bear on the broken number, or on a later mark that does.
    void dropIdleMarks(Supposition& state) const {
        if (!state.brokenClue) {
            return;
        }
        std::vector<int> needed{*state.brokenClue};
        std::vector<Supposition::Mark> kept;
        for (; !state.forced.empty(); state.forced.pop_back()) {
            const Supposition::Mark mark = state.forced.back();
            if (std::ranges::any_of(needed, [&](int clue) {
                    return clue != mark.clue &&
                           std::ranges::binary_search(
                               std::ranges::find(sums_, clue, &Sum::clue)->remainder.tiles,
                               mark.tile);
                })) {
                kept.insert(kept.begin(), mark);
                needed.push_back(*mark.clue);
            }
        }
        state.forced = std::move(kept);
    }

    std::vector<Sum> sums_;
    std::optional<Remainder> count_;
    /// The tiles around the numbers.
    std::vector<int> touched_;
};

} // namespace

std::vector<Supposition> proveByCases(const Deduction& deduction, int tile,
                                      const ProvedTiles& proved) {
    std::vector<Supposition> cases;
    const Supposition wrong{{{tile, deduction.factOf(tile) == Fact::Safe}}};
    if (deduction.clues.size() > kMostCluesInCases ||
        !CaseFinder(deduction, proved).cover(wrong, cases)) {
        cases.clear();
    }
    return cases;
}

} // namespace surefoot::mines
