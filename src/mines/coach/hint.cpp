#include "mines/coach/hint.h"

#include "mines/coach/argument.h"
#include "mines/player/player.h"

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

namespace surefoot::mines {
namespace {

/// Long proofs are worked out for this many tiles, the nearest, and the shortest is taken.
constexpr int kMostChainTargets = 24;
constexpr int kMostCountTargets = 4;
constexpr std::size_t kMostCluesInTangle = 32;

std::vector<int> notAmong(const std::vector<int>& tiles, const std::vector<int>& others) {
    std::vector<int> own;
    std::set_difference(tiles.begin(), tiles.end(), others.begin(), others.end(),
                        std::back_inserter(own));
    return own;
}

std::optional<int> findOverflagged(const Position& position) {
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile) && position.flagsAround(tile) > position.number(tile)) {
            return tile;
        }
    }
    return std::nullopt;
}

class HintFinder {
public:
    HintFinder(const Position& position, const Odds& odds, Point near, const std::stop_token& stop)
        : position_(position),
          odds_(odds),
          grid_(position.grid()),
          near_(near),
          trusted_(grid_.tileCount()),
          budget_(kDefaultBudget, stop),
          argument_(position, trusted_, budget_) {
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            trusted_[tile] = position.isFlagged(tile) && odds.tiles[tile].fact == Fact::Mine;
            if (isSafe(tile)) {
                safeTiles_.push_back(tile);
            }
        }
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (isUndecided(tile)) {
                forEachClueOf(tile, [this](int clue) { clues_.push_back(clue); });
            }
        }
        std::sort(clues_.begin(), clues_.end());
        clues_.erase(std::unique(clues_.begin(), clues_.end()), clues_.end());
    }

    std::optional<Hint> find() {
        for (const auto attempt :
             {&HintFinder::tryOneNumber, &HintFinder::tryBareCount, &HintFinder::tryTwoNumbers,
              &HintFinder::tryChains, &HintFinder::tryMineCount}) {
            (this->*attempt)();
            if (best_) {
                addFlags(*best_);
                break;
            }
        }
        return best_;
    }

private:
    bool isSafe(int tile) const { return odds_.tiles[tile].fact == Fact::Safe; }
    bool isUndecided(int tile) const { return !position_.isOpen(tile) && !trusted_[tile]; }
    int distanceTo(int tile) const { return squaredDistance(grid_.pointOf(tile), near_); }

    template <typename Visit>
    void forEachClueOf(int tile, Visit&& visit) const {
        grid_.forEachNeighbour(tile, [&](int other) {
            if (position_.isOpen(other)) {
                visit(other);
            }
        });
    }

    /// A flag helps if it bears on a number that also touches a safe tile.
    bool leadsOn(int mine) const {
        bool leads = false;
        forEachClueOf(mine, [&](int clue) {
            grid_.forEachNeighbour(clue, [&](int tile) { leads = leads || isSafe(tile); });
        });
        return leads;
    }

    auto rankOf(const Hint& hint) const {
        const int use = hint.kind == Hint::Kind::Open ? (position_.isFlagged(hint.tile) ? 0 : 1)
                                                      : (leadsOn(hint.tile) ? 2 : 3);
        return std::tuple(hint.clues.size(), use, distanceTo(hint.tile));
    }

    void offer(int tile, Fact fact, std::vector<int> clues, bool usesMineCount = false) {
        // Past the budget a right flag may be untrusted. It is still not offered again.
        if (fact == Fact::Mine && position_.isFlagged(tile)) {
            return;
        }
        Hint hint{.kind = fact == Fact::Safe ? Hint::Kind::Open : Hint::Kind::Flag,
                  .tile = tile,
                  .clues = std::move(clues),
                  .usesMineCount = usesMineCount};
        if (!best_ || rankOf(hint) < rankOf(*best_)) {
            best_ = std::move(hint);
        }
    }

    void tryOneNumber() {
        for (const int clue : clues_) {
            const auto [mines, tiles] = remainderOf(clue, position_, trusted_);
            if (mines == 0 || mines == std::ssize(tiles)) {
                for (const int tile : tiles) {
                    offer(tile, mines == 0 ? Fact::Safe : Fact::Mine, {clue});
                }
            }
        }
    }

    void tryBareCount() {
        const bool allFound =
            std::count(trusted_.begin(), trusted_.end(), true) == position_.size().mines;
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (isUndecided(tile) && (allFound || safeTiles_.empty())) {
                offer(tile, allFound ? Fact::Safe : Fact::Mine, {}, true);
            }
        }
    }

    void tryTwoNumbers() {
        for (const int clue : clues_) {
            const Remainder ours = remainderOf(clue, position_, trusted_);
            std::set<int> partners;
            for (const int tile : ours.tiles) {
                forEachClueOf(tile, [&](int partner) { partners.insert(partner); });
            }
            for (const int partner : partners) {
                const Remainder theirs = remainderOf(partner, position_, trusted_);
                const std::vector<int> onlyOurs = notAmong(ours.tiles, theirs.tiles);
                if (ours.mines - theirs.mines != std::ssize(onlyOurs)) {
                    continue;
                }
                for (const int tile : onlyOurs) {
                    offer(tile, Fact::Mine, {clue, partner});
                }
                for (const int tile : notAmong(theirs.tiles, ours.tiles)) {
                    offer(tile, Fact::Safe, {partner, clue});
                }
            }
        }
    }

    /// Up to `most` clues, in the order in which a chain from `tile` reaches them.
    std::vector<int> cluesReachedFrom(int tile, std::size_t most) const {
        std::vector<int> reached;
        std::set<int> seen;
        const auto reach = [&](int clue) {
            if (reached.size() < most && seen.insert(clue).second) {
                reached.push_back(clue);
            }
        };
        forEachClueOf(tile, reach);
        for (std::size_t next = 0; next < reached.size();) {
            for (const int shared : remainderOf(reached[next++], position_, trusted_).tiles) {
                forEachClueOf(shared, reach);
            }
        }
        return reached;
    }

    std::vector<int> nearest(std::vector<int> tiles, std::ptrdiff_t most) const {
        std::stable_sort(tiles.begin(), tiles.end(), [this](int a, int b) {
            return std::pair(!(isSafe(a) && position_.isFlagged(a)), distanceTo(a)) <
                   std::pair(!(isSafe(b) && position_.isFlagged(b)), distanceTo(b));
        });
        tiles.erase(tiles.begin() + std::min(std::ssize(tiles), most), tiles.end());
        return tiles;
    }

    void offerShortened(int tile, std::vector<int> clues, bool usesMineCount) {
        const auto decides = [&](std::span<const int> some) {
            return argument_.decides(some, usesMineCount, tile);
        };
        offer(tile, odds_.tiles[tile].fact, withoutSpareClues(std::move(clues), budget_, decides),
              usesMineCount);
    }

    void tryChains() {
        Knowledge knowledge(position_);
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (trusted_[tile]) {
                knowledge.settle(knowledge.cellOf(tile), Fact::Mine);
            }
        }
        Budget forAll = budget_; // A copy, which leaves the whole allowance for the proofs.
        // Past the budget, the odds hold only what chains prove.
        if (odds_.exact) {
            Deducer().settleAll(knowledge, forAll, Logic::Chain);
        }
        std::vector<int> targets;
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (isUndecided(tile) && odds_.tiles[tile].fact != Fact::Unknown &&
                (!odds_.exact || knowledge.fact(knowledge.cellOf(tile)) != Fact::Unknown)) {
                targets.push_back(tile);
            }
        }

        targets = nearest(std::move(targets), kMostChainTargets);
        // In a tangle, one long proof could use up the budget before a short one is tried.
        if (!odds_.exact) {
            tryChainsTo(targets, kMostCluesInTangle);
        }
        if (!best_) {
            tryChainsTo(targets, std::numeric_limits<std::size_t>::max());
        }
    }

    void tryChainsTo(const std::vector<int>& targets, std::size_t limit) {
        for (const int tile : targets) {
            for (std::size_t most = 8; most <= limit && !budget_.isSpent(); most *= 2) {
                std::vector<int> clues = cluesReachedFrom(tile, most);
                if (clues.size() < most || argument_.decides(clues, false, tile)) {
                    offerShortened(tile, std::move(clues), false);
                    break;
                }
            }
        }
    }

    // Every clue together proves any safe tile, so this finds a hint whatever the budget.
    void tryMineCount() {
        for (const int tile : nearest(safeTiles_, kMostCountTargets)) {
            offerShortened(tile, clues_, true);
        }
    }

    void addFlags(Hint& hint) const {
        // "It touches only so many tiles" needs no flag.
        const bool leansOnNone =
            hint.kind == Hint::Kind::Flag && hint.clues.size() <= (hint.usesMineCount ? 0U : 1U);
        const std::set<int> clues(hint.clues.begin(), hint.clues.end());
        for (int tile = 0; tile < grid_.tileCount() && !leansOnNone; ++tile) {
            bool bears = hint.usesMineCount;
            if (trusted_[tile]) {
                grid_.forEachNeighbour(tile,
                                       [&](int other) { bears = bears || clues.contains(other); });
            }
            if (trusted_[tile] && bears) {
                hint.flags.push_back(tile);
            }
        }
        const std::vector<int> first = nearest(safeTiles_, 1);
        if (hint.kind == Hint::Kind::Open && position_.isFlagged(hint.tile)) {
            hint.wrongFlag = hint.tile;
        } else if (!first.empty() && position_.isFlagged(first.front())) {
            hint.wrongFlag = first.front();
        }
    }

    const Position& position_;
    const Odds& odds_;
    Grid grid_;
    Point near_;
    /// The flags that are provably mines.
    std::vector<bool> trusted_;
    std::vector<int> safeTiles_;
    /// The numbers that touch an undecided tile.
    std::vector<int> clues_;
    Budget budget_;
    Argument argument_;
    std::optional<Hint> best_;
};

} // namespace

std::optional<Hint> findHint(const Position& position, const Odds& odds, Point near,
                             const std::stop_token& stop) {
    const bool anyUnknown =
        std::any_of(odds.tiles.begin(), odds.tiles.end(),
                    [](const Verdict& verdict) { return verdict.fact == Fact::Unknown; });
    if (odds.hasSafeTile() || !anyUnknown) {
        return HintFinder(position, odds, near, stop).find();
    }
    const std::optional<Point> guess = bestTile(position, kDefaultEffort, stop);
    if (!guess) {
        return std::nullopt;
    }
    const int tile = position.grid().indexOf(*guess);
    return Hint{.tile = tile,
                .overflagged = findOverflagged(position),
                .mineChance = odds.tiles[tile].mineChance,
                .exact = odds.exact};
}

Remainder remainderOf(int clue, const Position& position, const std::vector<bool>& givenMines) {
    Remainder remainder{position.number(clue), {}};
    position.grid().forEachNeighbour(clue, [&](int tile) {
        if (givenMines[tile]) {
            --remainder.mines;
        } else if (!position.isOpen(tile)) {
            remainder.tiles.push_back(tile);
        }
    });
    return remainder;
}

std::vector<bool> givenMinesOf(const Hint& hint, Grid grid) {
    std::vector<bool> given(grid.tileCount());
    for (const int flag : hint.flags) {
        given[flag] = true;
    }
    return given;
}

} // namespace surefoot::mines
