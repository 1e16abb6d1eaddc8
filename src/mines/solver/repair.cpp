#include "mines/solver/repair.h"

#include "mines/solver/pocket.h"
#include "mines/solver/proof.h"

#include <algorithm>

// A pass plays the layout by logic. Wherever it is stuck, it empties or fills the unknown tiles
// of one clue, which is what lets it go on, and makes up the count among the tiles that it has
// not reached. An edit can spoil a step taken earlier, so passes repeat until one needs no edit.

namespace surefoot::mines {
namespace {

/// Counting mines looks at the whole frontier, so a pass does that only near its end.
constexpr int kMostUnknownForCounting = 40;
/// A walled-in pocket with up to this many safe tiles is filled; a larger one is broken into.
constexpr std::size_t kMostFilledInPocket = 3;

class RepairPass {
public:
    RepairPass(Layout& layout, Logic hardest, Deducer& deducer, Random& random)
        : layout_(layout),
          hardest_(hardest),
          random_(random),
          playthrough_(layout, deducer),
          knowledge_(playthrough_.knowledge()),
          wantedMines_(layout.mineCount()) {}

    /// The logic that it took, if the layout was cleared as it stood.
    std::optional<Logic> run(SearchBudget& budget) {
        bool edited = false;
        while (!advance(budget.steps())) {
            if (!budget.spendOnEdit()) {
                return std::nullopt;
            }
            edited = true;
            const Cell clue = knowledge_.someClue([&](int count) { return random_.below(count); });
            if (clue == Knowledge::kNoCell) {
                reachPocket(budget);
            } else {
                resolve(clue);
            }
            makeUpCountUnseen();
        }
        makeUpCountAnywhere();
        return edited ? std::nullopt : std::optional(playthrough_.hardestUsed());
    }

private:
    bool advance(Budget& budget) {
        if (playthrough_.advance(budget, std::min(hardest_, Logic::Chain))) {
            return true;
        }
        const bool decided =
            knowledge_.minesLeft() == 0 || knowledge_.minesLeft() == knowledge_.unknownCount();
        const bool counts = decided || knowledge_.unknownCount() <= kMostUnknownForCounting;
        // Counting on mines that were settled without proof would hide the next pass's trouble.
        return counts && !pocket_ && surplus() == 0 && playthrough_.advance(budget, hardest_);
    }

    int surplus() const { return layout_.mineCount() - wantedMines_; }
    bool hasMine(Cell cell) const { return layout_.hasMine(knowledge_.tileOf(cell)); }

    void setMine(Cell cell, bool mine) {
        if (hasMine(cell) != mine) {
            layout_.setMine(knowledge_.tileOf(cell), mine);
            knowledge_.shiftMine(cell, mine ? 1 : -1);
        }
    }

    void resolve(Cell clue) {
        const Ring unknown = knowledge_.unknownAround(clue);
        const int toEmpty = knowledge_.need(clue);
        const int toFill = ringSize(unknown) - toEmpty;
        // Emptying always pushes mines ahead of the solver, to end as a heap in a corner.
        // Filling takes them back, but builds walls. So each is used to undo the other's drift.
        const int drift = std::clamp(drift_ + surplus(), -8, 8);
        const int emptyCost = std::abs(drift - toEmpty) + toEmpty;
        const int fillCost = std::abs(drift + toFill) + toFill;
        // Never certain, or a wall that one pass opens could be closed by every next one.
        const int forFill = emptyCost * emptyCost;
        const bool fill = random_.below(forFill + fillCost * fillCost) < forFill;
        forEachBit(unknown,
                   [&](int direction) { setMine(knowledge_.neighbour(clue, direction), fill); });
    }

    /// No clue is left, so known mines wall in all the unknown tiles.
    void reachPocket(SearchBudget& budget) {
        while (knowledge_.fact(pocketScan_) != Fact::Unknown) {
            ++pocketScan_;
        }
        if (!pocket_) {
            pocket_.emplace(knowledge_);
        }
        pocket_->find(pocketScan_);
        budget.spendOnPocket(pocket_->cells().size());
        std::size_t safes = 0;
        const bool isLarge = std::ranges::any_of(pocket_->cells(), [&](Cell cell) {
            safes += hasMine(cell) ? 0 : 1;
            return safes > kMostFilledInPocket;
        });
        if (isLarge && !pocket_->doors().empty()) { // A knight may have no way in at all.
            const std::span<const Cell> doors = pocket_->doors();
            const Cell door = doors[random_.below(static_cast<int>(doors.size()))];
            layout_.setMine(knowledge_.tileOf(door), false);
            knowledge_.retractMine(door);
            return;
        }
        for (const Cell cell : pocket_->cells()) {
            if (knowledge_.fact(cell) == Fact::Unknown) {
                setMine(cell, true);
                knowledge_.settle(cell, Fact::Mine);
            }
        }
    }

    /// Tiles that touch no open tile can change without touching any step taken so far.
    void makeUpCountUnseen() {
        if (!listedUnseen_) {
            listedUnseen_ = true;
            for (Cell cell = 0; cell < knowledge_.cellCount(); ++cell) {
                if (knowledge_.fact(cell) == Fact::Unknown) {
                    unseen_.push_back(cell);
                }
            }
        }
        for (int misses = 0; surplus() != 0 && !unseen_.empty() && misses < 16;) {
            Cell& cell = unseen_[random_.below(static_cast<int>(unseen_.size()))];
            if (knowledge_.fact(cell) != Fact::Unknown || knowledge_.openAround(cell) != 0) {
                cell = unseen_.back();
                unseen_.pop_back();
            } else if (hasMine(cell) == (surplus() > 0)) {
                drift_ += surplus() > 0 ? 1 : -1;
                setMine(cell, surplus() < 0);
            } else {
                ++misses;
            }
        }
    }

    void makeUpCountAnywhere() {
        const Grid grid = layout_.grid();
        while (surplus() != 0) {
            const int tile = random_.below(grid.tileCount());
            if (!isKeptClear(grid, grid.pointOf(tile), *layout_.start(), FirstClick::Opening)) {
                layout_.setMine(tile, surplus() < 0);
            }
        }
    }

    Layout& layout_;
    Logic hardest_;
    Random& random_;
    Playthrough playthrough_;
    Knowledge& knowledge_;
    int wantedMines_;
    /// Mines drawn from the unseen tiles, less those pushed there.
    int drift_ = 0;
    std::vector<Cell> unseen_;
    bool listedUnseen_ = false;
    Cell pocketScan_ = 0;
    /// Made when a pocket is first met.
    std::optional<PocketFinder> pocket_;
};

} // namespace

std::optional<Logic> repair(Layout& layout, Logic hardest, Deducer& deducer, Random& random,
                            SearchBudget& budget) {
    while (budget.spendOnPass()) {
        if (const auto grade = RepairPass(layout, hardest, deducer, random).run(budget)) {
            return grade;
        }
    }
    return std::nullopt;
}

} // namespace surefoot::mines
