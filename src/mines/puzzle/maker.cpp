#include "mines/puzzle/maker.h"

#include <algorithm>
#include <climits>
#include <numeric>
#include <span>

namespace surefoot::mines {
namespace {

std::vector<int> shuffled(std::vector<int> items, Random& random) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
    return items;
}

/// Many steps that take thought, long ones above all, and each kind of clue put to use.
int meritOf(const MadePuzzle& made, const Recipe& recipe) {
    const Solution& solution = made.solution;
    int merit = 4 * made.stalls +
                4 * std::min(solution.withTotals, 2 * static_cast<int>(made.puzzle.totals.size())) +
                (recipe.needsCount ? 20 * std::min(solution.withCount, 3) : 0) +
                made.puzzle.mute.size() - 2 * made.puzzle.given.size();
    for (const int length : solution.lengths) {
        merit += 3 * length - 5;
    }
    return merit;
}

bool isWanted(const MadePuzzle& made, const Recipe& recipe) {
    return made.stalls >= recipe.leastStalls &&
           (!recipe.needsCount || made.solution.withCount > 0) &&
           (!recipe.needsTotals || made.puzzle.totals.size() >= 2);
}

class Maker {
public:
    Maker(const Recipe& recipe, Random& random, Budget& budget)
        : recipe_(recipe), random_(random), budget_(budget), puzzle_{Layout(recipe.size.grid)} {}

    /// Starts with every clue, and takes away all that it can.
    std::optional<MadePuzzle> begin() {
        layMines();
        addLines();
        addRegions();
        const std::vector<int> safe = shuffled(puzzle_.given.list(), random_);
        int mutes = static_cast<int>(safe.size()) * recipe_.mutePercent / 100;
        // Zeros go mute first, since they give their neighbours away.
        for (const int tile : safe) {
            if (puzzle_.layout.isZero(tile) && mutes > 0) {
                puzzle_.mute.insert(tile);
                --mutes;
            }
        }
        for (const int tile : safe) {
            tryWith([&](Puzzle& puzzle) { puzzle.given.erase(tile); });
        }
        for (const int tile :
             shuffled((puzzle_.tiles - puzzle_.mines() - puzzle_.mute).list(), random_)) {
            mutes -=
                mutes > 0 && tryWith([&](Puzzle& puzzle) { puzzle.mute.insert(tile); }) ? 1 : 0;
        }
        return pruned();
    }

    /// Moves mines and clues about for as long as the work lasts, keeping what is no worse.
    MadePuzzle improve(MadePuzzle best, std::int64_t work) {
        for (const std::int64_t end = budget_.left() - work;
             budget_.left() > end && !budget_.isSpent();) {
            puzzle_ = best.puzzle;
            change();
            if (std::optional<MadePuzzle> made =
                    judged(meritOf(best, recipe_) - 4 * (best.stalls + 1));
                made && meritOf(*made, recipe_) >= meritOf(best, recipe_)) {
                best = std::move(*made);
            }
        }
        puzzle_ = best.puzzle;
        const std::optional<MadePuzzle> leaner = pruned();
        return leaner && (isWanted(*leaner, recipe_) || !isWanted(best, recipe_)) ? *leaner : best;
    }

private:
    std::optional<Solution> solved(const Puzzle& puzzle) {
        // A step that takes longer to find is too hard to see as well.
        constexpr std::int64_t kMostWorkOfTrial = 1'000'000;
        Budget budget(kMostWorkOfTrial);
        std::optional<Solution> solution = solveBySteps(puzzle, recipe_.reach, budget);
        budget_.spend(kMostWorkOfTrial - budget.left() + 10 * puzzle.tiles.size());
        return solution;
    }

    /// Keeps the change if the puzzle stays within reach, with a tile open at the start.
    template <typename Change>
    bool tryWith(Change change) {
        Puzzle changed = puzzle_;
        change(changed);
        const bool holds = !budget_.isSpent() && !changed.given.isEmpty() && solved(changed);
        if (holds) {
            puzzle_ = std::move(changed);
        }
        return holds;
    }

    /// Empty if it is out of reach, or has less merit than that before its stalls are counted.
    std::optional<MadePuzzle> judged(int leastMerit) {
        constexpr std::int64_t kWorkOfStall = 3000;
        const PuzzleState start(puzzle_);
        puzzle_.given = start.opened();
        const bool isCountable = std::ranges::all_of(
            start.clues().list, [](const Clue& clue) { return clue.mines <= Total::kMostMines; });
        const std::optional<Solution> solution =
            isCountable && !start.isSolved() ? solved(puzzle_) : std::nullopt;
        budget_.spend(100);
        if (!solution || meritOf({puzzle_, *solution}, recipe_) < leastMerit) {
            return std::nullopt;
        }
        const std::optional<int> stalls = countStalls(puzzle_);
        budget_.spend(kWorkOfStall * std::ssize(solution->lengths));
        return stalls ? std::optional(MadePuzzle{puzzle_, *solution, *stalls}) : std::nullopt;
    }

    /// Without the totals that it can do without.
    std::optional<MadePuzzle> pruned() {
        for (auto place = std::ssize(puzzle_.totals); place-- > 0;) {
            tryWith([&](Puzzle& puzzle) { puzzle.totals.erase(puzzle.totals.begin() + place); });
        }
        return judged(INT_MIN);
    }

    int anyOf(const TileSet& tiles) { return tiles.list()[random_.below(tiles.size())]; }

    void change() {
        const TileSet mines = puzzle_.mines();
        const TileSet safe = puzzle_.tiles - mines;
        const int tile = anyOf(safe);
        const int kind = random_.below(6);
        if (kind < 3 && !mines.isEmpty()) {
            const int mine = anyOf(mines);
            puzzle_.layout.setMine(mine, false);
            puzzle_.layout.setMine(tile, true);
            for (TileSet* const set : {&puzzle_.given, &puzzle_.mute}) {
                if (set->contains(tile)) {
                    set->erase(tile);
                    set->insert(mine);
                }
            }
        } else if (kind == 3 && recipe_.mutePercent > 0) {
            if (100 * (puzzle_.mute.size() + 1) > safe.size() * recipe_.mutePercent &&
                !puzzle_.mute.isEmpty()) {
                puzzle_.mute.erase(anyOf(puzzle_.mute));
            }
            puzzle_.mute.insert(tile);
        } else {
            if (random_.below(4) != 0) {
                puzzle_.given.erase(anyOf(puzzle_.given));
            }
            if (kind == 4 || puzzle_.given.isEmpty()) {
                puzzle_.given.insert(tile);
            }
        }
    }

    void layMines() {
        for (int tile = 0; tile < puzzle_.grid().tileCount(); ++tile) {
            puzzle_.tiles.insert(tile);
        }
        puzzle_.tiles = puzzle_.tiles - recipe_.missing;
        const std::vector<int> tiles = shuffled(puzzle_.tiles.list(), random_);
        for (const int tile : std::span(tiles).first(recipe_.size.mines)) {
            puzzle_.layout.setMine(tile, true);
        }
        puzzle_.given = puzzle_.tiles - puzzle_.mines();
    }

    void add(const Total& total) {
        if (total.tiles.size() >= 3 &&
            (total.tiles & puzzle_.mines()).size() <= Total::kMostMines) {
            puzzle_.totals.push_back(total);
        }
    }

    /// Hexagons have no straight columns.
    void addLines() {
        const Grid grid = puzzle_.grid();
        std::vector<int> lines(grid.height + (grid.kind == GridKind::Hex ? 0 : grid.width));
        std::iota(lines.begin(), lines.end(), 0);
        lines = shuffled(std::move(lines), random_);
        lines.resize(recipe_.hasLines ? std::min<std::size_t>(9, (2 * lines.size() + 2) / 3) : 0);
        for (const int line : lines) {
            add(line < grid.height ? puzzle_.line(Total::Kind::Row, line)
                                   : puzzle_.line(Total::Kind::Column, line - grid.height));
        }
    }

    /// Each grows from one tile, side by side, into a patch that overlaps no other.
    void addRegions() {
        const Grid grid = puzzle_.grid();
        const Grid touching{grid.width, grid.height,
                            grid.kind == GridKind::Hex ? grid.kind : GridKind::Square};
        TileSet free = puzzle_.tiles;
        const int size = std::clamp(free.size() / (recipe_.regions + 2), 4, 11);
        for (int count = 0; count < recipe_.regions && !free.isEmpty(); ++count) {
            Total region{Total::Kind::Region};
            for (std::vector<int> next{shuffled(free.list(), random_).front()};
                 !next.empty() && region.tiles.size() < size;) {
                const int tile = next[random_.below(static_cast<int>(next.size()))];
                std::erase(next, tile);
                region.tiles.insert(tile);
                free.erase(tile);
                touching.forEachNeighbour(tile, [&](int other) {
                    if (free.contains(other) &&
                        (!touching.isSquare() ||
                         squaredDistance(grid.pointOf(tile), grid.pointOf(other)) == 1)) {
                        next.push_back(other);
                    }
                });
            }
            add(region);
        }
    }

    const Recipe& recipe_;
    Random& random_;
    Budget& budget_;
    Puzzle puzzle_;
};

} // namespace

std::optional<MadePuzzle> makePuzzle(const Recipe& recipe, Random random, std::int64_t work,
                                     const std::stop_token& stop) {
    constexpr int kMostPatience = 15;
    Budget budget(kMostPatience * work, stop);
    while (budget.spend(1000)) {
        const std::int64_t before = budget.left();
        Maker maker(recipe, random, budget);
        if (std::optional<MadePuzzle> first = maker.begin()) {
            MadePuzzle made = maker.improve(std::move(*first), work - (before - budget.left()));
            if (isWanted(made, recipe)) {
                return made;
            }
        }
    }
    return std::nullopt;
}

} // namespace surefoot::mines
