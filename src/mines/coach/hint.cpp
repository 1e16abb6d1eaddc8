#include "mines/coach/hint.h"

#include "mines/coach/argument.h"
#include "mines/player/player.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace surefoot::mines {
namespace {

/// Long proofs are worked out for this many tiles, the nearest, and the shortest is taken.
constexpr int kMostChainTargets = 24;
constexpr int kMostCountTargets = 6;
constexpr std::size_t kMostTriesByCases = 6;
constexpr std::size_t kMostCluesInTangle = 32;

std::optional<int> findOverflagged(const Position& position) {
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile) && position.flagsAround(tile) > position.number(tile)) {
            return tile;
        }
    }
    return std::nullopt;
}

Deduction deductionOf(const Hint& hint) {
    Deduction deduction{hint.clues, hint.usesMineCount};
    (hint.kind == Hint::Kind::Flag ? deduction.mines : deduction.safe) = {hint.tile};
    return deduction;
}

class HintFinder {
public:
    HintFinder(const Position& position, const Odds& odds, Point near, const std::stop_token& stop)
        : position_(position),
          odds_(odds),
          grid_(position.grid()),
          near_(near),
          trusted_(position),
          budget_(kDefaultBudget, stop),
          argument_(trusted_, budget_) {
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (position.isFlagged(tile) && odds.tiles[tile].fact == Fact::Mine) {
                trusted_.set(tile, Fact::Mine);
            }
            if (isSafe(tile)) {
                safeTiles_.push_back(tile);
            }
        }
        clues_ = trusted_.clues();
    }

    std::optional<Hint> find() {
        for (const auto attempt :
             {&HintFinder::tryOneNumber, &HintFinder::tryBareCount, &HintFinder::tryTwoNumbers,
              &HintFinder::tryChains, &HintFinder::tryMineCount}) {
            (this->*attempt)();
            if (!offers_.empty()) {
                Hint hint = choose();
                addWrongFlag(hint);
                return hint;
            }
        }
        return std::nullopt;
    }

private:
    struct Offer {
        int tile = 0;
        /// Its place among the deductions.
        std::size_t deduction = 0;
        /// How many numbers, how useful, and how far away.
        std::tuple<std::size_t, int, int> rank;
    };

    bool isSafe(int tile) const { return odds_.tiles[tile].fact == Fact::Safe; }
    int distanceTo(int tile) const { return squaredDistance(grid_.pointOf(tile), near_); }

    /// A flag helps if it bears on a number that also touches a safe tile.
    bool leadsOn(int mine) const {
        bool leads = false;
        trusted_.forEachNumberAround(mine, [&](int clue) {
            grid_.forEachNeighbour(clue, [&](int tile) { leads = leads || isSafe(tile); });
        });
        return leads;
    }

    void offer(Deduction deduction) {
        const auto add = [&](int tile, int use) {
            offers_.push_back(
                {tile, deductions_.size(), {deduction.clues.size(), use, distanceTo(tile)}});
        };
        for (const int tile : deduction.safe) {
            add(tile, position_.isFlagged(tile) ? 0 : 1);
        }
        for (const int tile : deduction.mines) {
            // Past the budget a right flag may be untrusted. It is still not offered again.
            if (!position_.isFlagged(tile)) {
                add(tile, leadsOn(tile) ? 2 : 3);
            }
        }
        if (!deduction.isEmpty()) {
            deductions_.push_back(std::move(deduction));
        }
    }

    void offer(int tile, std::vector<int> clues, bool usesMineCount) {
        Deduction deduction{std::move(clues), usesMineCount};
        (isSafe(tile) ? deduction.safe : deduction.mines) = {tile};
        offer(std::move(deduction));
    }

    Hint hintOf(const Offer& offer) const {
        return hintFor(deductions_[offer.deduction], offer.tile, trusted_);
    }

    Hint choose() {
        std::ranges::stable_sort(offers_, {}, &Offer::rank);
        const Deduction& first = deductions_[offers_.front().deduction];
        if (first.usesMineCount ? !first.clues.empty() : first.clues.size() > 2) {
            return easiestToTell();
        }
        Hint hint = first.clues.size() == 1 ? plainestNumber() : easiestForTile();
        addProof(hint, position_);
        return hint;
    }

    /// Of the numbers that decide a tile of the first, the lowest, as a corner 1 beside a 2.
    Hint plainestNumber() const {
        const Offer* best = &offers_.front();
        const Deduction& first = deductions_[best->deduction];
        const auto numberOf = [&](const Offer& offer) {
            return position_.number(deductions_[offer.deduction].clues.front());
        };
        for (const Offer& offer : offers_) {
            const bool isAsUseful =
                first.safe.empty() || std::get<1>(offer.rank) == std::get<1>(best->rank);
            if (isAsUseful && first.factOf(offer.tile) != Fact::Unknown &&
                numberOf(offer) < numberOf(*best)) {
                best = &offer;
            }
        }
        return hintOf(*best);
    }

    Hint easiestForTile() const {
        Hint best = hintOf(offers_.front());
        const auto rank = [](const Hint& hint) {
            return std::tuple(!hint.naming->idea.pattern, -std::ssize(hint.naming->numbers),
                              hint.naming->idea);
        };
        for (const Offer& offer : std::span(offers_).subspan(1)) {
            if (offer.tile != best.tile) {
                continue;
            }
            if (Hint other = hintOf(offer); rank(other) < rank(best)) {
                best = std::move(other);
            }
        }
        return best;
    }

    /// The first that can be told in steps, with a name before none. Or else the one in fewest
    /// cases.
    Hint easiestToTell() const {
        std::vector<Hint> hints;
        hints.reserve(offers_.size());
        for (const Offer& offer : offers_) {
            hints.push_back(hintOf(offer));
        }
        std::ranges::stable_sort(hints, {}, [this](const Hint& hint) {
            const bool liftsFlag = position_.isFlagged(hint.tile);
            return std::tuple(hint.clues.size(), !liftsFlag, !hint.naming->idea.pattern);
        });
        for (Hint& hint : hints) {
            hint.steps = proveByGroups(deductionOf(hint), hint.tile, trusted_);
            if (!hint.steps.empty() || budget_.isCancelled()) {
                return hint;
            }
        }
        hints.resize(std::min(hints.size(), kMostTriesByCases));
        for (Hint& hint : hints) {
            hint.cases = proveByCases(deductionOf(hint), hint.tile, trusted_);
        }
        return std::ranges::min(hints, {}, [](const Hint& hint) {
            return std::pair(hint.cases.empty(), hint.cases.size());
        });
    }

    void tryOneNumber() {
        for (const int clue : clues_) {
            offer(deduceFromOne(clue, trusted_));
        }
    }

    void tryBareCount() {
        auto [mines, tiles] = trusted_.remainderOfCount();
        Deduction deduction{{}, true};
        if (mines == 0 || safeTiles_.empty()) {
            (mines == 0 ? deduction.safe : deduction.mines) = std::move(tiles);
        }
        offer(std::move(deduction));
    }

    void tryTwoNumbers() {
        for (Deduction& pair : deduceFromPairs(clues_, trusted_)) {
            offer(std::move(pair));
        }
    }

    std::vector<int> nearest(std::vector<int> tiles, std::ptrdiff_t most) const {
        std::stable_sort(tiles.begin(), tiles.end(), [this](int a, int b) {
            return std::pair(!(isSafe(a) && position_.isFlagged(a)), distanceTo(a)) <
                   std::pair(!(isSafe(b) && position_.isFlagged(b)), distanceTo(b));
        });
        tiles.erase(tiles.begin() + std::min(std::ssize(tiles), most), tiles.end());
        return tiles;
    }

    void tryChains() {
        Knowledge knowledge(position_);
        for (const int tile : trusted_.tilesWith(Fact::Mine)) {
            knowledge.settle(knowledge.cellOf(tile), Fact::Mine);
        }
        Budget forAll = budget_; // A copy, which leaves the whole allowance for the proofs.
        // Past the budget, the odds hold only what chains prove.
        if (odds_.exact) {
            Deducer().settleAll(knowledge, forAll, Logic::Chain);
        }
        std::vector<int> targets;
        for (const int tile : trusted_.tilesWith(Fact::Unknown)) {
            if (odds_.tiles[tile].fact != Fact::Unknown &&
                (!odds_.exact || knowledge.fact(knowledge.cellOf(tile)) != Fact::Unknown)) {
                targets.push_back(tile);
            }
        }

        targets = nearest(std::move(targets), kMostChainTargets);
        // In a tangle, one long proof could use up the budget before a short one is tried.
        if (!odds_.exact) {
            tryChainsTo(targets, kMostCluesInTangle);
        }
        if (offers_.empty()) {
            tryChainsTo(targets, std::numeric_limits<std::size_t>::max());
        }
    }

    void tryChainsTo(const std::vector<int>& targets, std::size_t limit) {
        for (const int tile : targets) {
            if (std::optional<std::vector<int>> clues = argument_.chainDeciding(tile, limit)) {
                offer(tile, std::move(*clues), false);
            }
        }
    }

    // Every clue together proves any safe tile, so this finds a hint whatever the budget.
    void tryMineCount() {
        for (const int tile : nearest(safeTiles_, kMostCountTargets)) {
            offer(tile, argument_.shortened(clues_, true, tile), true);
        }
    }

    void addWrongFlag(Hint& hint) const {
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
    /// Its mines are the flags that are provably right.
    ProvedTiles trusted_;
    std::vector<int> safeTiles_;
    std::vector<int> clues_;
    Budget budget_;
    Argument argument_;
    std::vector<Deduction> deductions_;
    std::vector<Offer> offers_;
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

Hint hintFor(const Deduction& deduction, int tile, const ProvedTiles& proved) {
    Hint hint{.kind = deduction.factOf(tile) == Fact::Mine ? Hint::Kind::Flag : Hint::Kind::Open,
              .tile = tile,
              .clues = deduction.clues,
              .usesMineCount = deduction.usesMineCount,
              .naming = nameOf(deduction, proved),
              .totals = proved.totals()};
    // The number beside the tile comes first.
    if (hint.clues.size() == 2 && proved.grid().areNeighbours(hint.clues[1], tile)) {
        std::swap(hint.clues[0], hint.clues[1]);
    }
    if (hint.usesMineCount) {
        hint.flags = proved.tilesWith(Fact::Mine);
        hint.cleared = proved.tilesWith(Fact::Safe);
    }
    for (const int clue : hint.clues) {
        proved.forEachTileOf(clue, [&](int other) {
            if (const Fact fact = proved.fact(other); fact == Fact::Mine || fact == Fact::Safe) {
                (fact == Fact::Mine ? hint.flags : hint.cleared).push_back(other);
            }
        });
    }
    sortTiles(hint.flags);
    sortTiles(hint.cleared);
    // "It touches only so many tiles" needs no flag, and "it has its mines" no safe tile.
    if (hint.clues.size() + (hint.usesMineCount ? 1 : 0) == 1) {
        (hint.kind == Hint::Kind::Flag ? hint.flags : hint.cleared).clear();
    }
    return hint;
}

void addProof(Hint& hint, const Position& position) {
    const ProvedTiles given(position, hint.flags, hint.cleared, hint.totals);
    hint.steps = proveByGroups(deductionOf(hint), hint.tile, given);
    if (hint.steps.empty()) {
        hint.cases = proveByCases(deductionOf(hint), hint.tile, given);
    }
}

} // namespace surefoot::mines
