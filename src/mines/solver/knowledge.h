#pragma once

#include "mines/rules/position.h"
#include "mines/solver/ring.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace surefoot::mines {

/// A tile's place in Knowledge's padded grid, where every tile has neighbours two steps out.
using Cell = int;

enum class Fact : std::uint8_t { Unknown, Safe, Mine, Open, Outside };

/// All that is known of a board so far, kept up to date tile by tile, with the two cheap rules:
/// what one number proves alone, and what two prove together.
///
/// A clue is an open tile that still touches unknown ones.
class Knowledge {
public:
    /// Nothing open yet.
    explicit Knowledge(BoardSize size);
    /// Flags are opinions, and are ignored.
    explicit Knowledge(const Position& position);
    /// The same with a head start: the mines that one number shows alone are settled, all at once.
    static Knowledge withPlainMines(const Position& position);

    Grid grid() const { return grid_; }
    int cellCount() const { return static_cast<int>(spots_.size()); }
    Cell cellOf(Point tile) const { return (tile.y + 2) * stride_ + tile.x + 2; }
    Cell cellOf(int tile) const { return cellOf(grid_.pointOf(tile)); }
    Point pointOf(Cell cell) const { return {(cell - 2) % stride_, (cell - 2) / stride_ - 2}; }
    int tileOf(Cell cell) const { return grid_.indexOf(pointOf(cell)); }
    /// An Outside cell where there is none.
    Cell neighbour(Cell cell, int direction) const {
        if (neighbours_) [[unlikely]] {
            return (*neighbours_)[cell][direction];
        }
        return cell + steps_[direction];
    }
    /// At most two steps off the board, and only on squares.
    Cell shifted(Cell cell, Point offset) const { return cell + offset.y * stride_ + offset.x; }

    Fact fact(Cell cell) const { return spots_[cell].fact; }
    Ring unknownAround(Cell cell) const { return spots_[cell].unknown; }
    Ring openAround(Cell cell) const;
    bool isClue(Cell cell) const { return fact(cell) == Fact::Open && unknownAround(cell) != 0; }
    /// The mines among a clue's unknown neighbours.
    int need(Cell clue) const { return spots_[clue].need; }

    int unknownCount() const { return unknownCount_; }
    /// The mines among all unknown tiles.
    int minesLeft() const { return minesLeft_; }
    bool minesFit() const { return minesLeft_ >= 0 && minesLeft_ <= unknownCount_; }
    /// No layout fits.
    bool isContradictory() const { return contradictory_; }
    /// A clue near which that was first seen, or kNoCell.
    Cell contradictionSite() const { return contradictionSite_; }

    void markContradictory() { contradictory_ = true; }
    void markContradictoryAt(Cell clue) {
        contradictionSite_ = contradictory_ ? contradictionSite_ : clue;
        contradictory_ = true;
    }

    /// `cell` is unknown, safe or set aside.
    void open(Cell cell, int number);
    /// `cell` is unknown, and `fact` is Safe or Mine; or Outside, which sets the tile aside as
    /// holding no mine, without offering it to be opened.
    void settle(Cell cell, Fact fact);

    /// Whether a tile is known to be safe and is not open yet.
    bool hasSafeCell();
    /// One of those. It is offered until it is opened.
    Cell safeCell() const { return safeCells_.back(); }
    /// All of those, and perhaps some that have been opened since.
    const std::vector<Cell>& safeCells() const { return safeCells_; }

    /// Applies the one-number rule until it proves no more.
    void applySingles();
    /// Applies the two-number rule until it proves something; false if it cannot.
    bool applyPair();

    /// Every clue.
    const std::vector<Cell>& clues();
    /// Any one clue, or none; quick on a large board.
    template <typename Pick>
    Cell someClue(Pick&& pick);
    /// Takes a clue that has changed since it was last taken, or kNoCell.
    Cell takeChangedClue();

    /// For a generator that edits the board under the solver: an unknown tile gained (+1) or
    /// lost (-1) its mine, and the numbers around it changed to match.
    void shiftMine(Cell cell, int step);
    /// The same for a known mine that was taken away. Its tile is now known to be safe.
    void retractMine(Cell cell);

    static constexpr Cell kNoCell = -1;

private:
    /// The lists that a changed clue waits in, one for each kind of reasoning.
    enum Waiting : std::uint8_t { ForSingles = 1, ForPairs = 2, ForChains = 4, Listed = 8 };

    /// load() relies on the order of the fields.
    struct Spot {
        Fact fact = Fact::Outside;
        /// The number, or 0 until it is open, less the known mines around.
        std::int8_t need = 0;
        Ring unknown = 0;
        std::uint8_t waiting = 0;
    };

    /// Every cell outside.
    Knowledge(Grid grid, int mines);

    using Neighbours = std::vector<std::array<Cell, 8>>;

    std::shared_ptr<const Neighbours> listNeighbours() const;
    void coverAll();
    template <typename Around>
    void tellNeighbours(int mines, Around around);
    bool applyPairsOffSquares(Cell clue);
    /// Empty if the two prove nothing, and false if they contradict each other.
    std::optional<bool> applyPairOf(Cell clue, Ring onlyOurs, Cell partner, Ring onlyTheirs);
    void load(const Position& position, bool settlePlainMines);
    void enqueue(Cell cell, Waiting reason, std::vector<Cell>& list);
    Cell dequeue(Waiting reason, std::vector<Cell>& list);
    void leaveUnknown(Cell cell, Fact fact);
    void settleAround(Cell centre, Ring ring, Fact fact);
    bool applyPairsOf(Cell clue);

    Grid grid_;
    int stride_;
    std::array<int, 8> steps_{};
    /// Null on squares, where the steps do.
    std::shared_ptr<const Neighbours> neighbours_;
    std::vector<Spot> spots_;
    std::vector<Cell> safeCells_;
    std::vector<Cell> forSingles_;
    std::vector<Cell> forPairs_;
    std::vector<Cell> forChains_;
    std::vector<Cell> listedClues_;
    int unknownCount_;
    int minesLeft_;
    bool contradictory_ = false;
    Cell contradictionSite_ = kNoCell;
};

template <typename Pick>
Cell Knowledge::someClue(Pick&& pick) {
    while (!listedClues_.empty()) {
        Cell& entry = listedClues_[pick(static_cast<int>(listedClues_.size()))];
        if (isClue(entry)) {
            return entry;
        }
        entry = listedClues_.back();
        listedClues_.pop_back();
    }
    return kNoCell;
}

} // namespace surefoot::mines
