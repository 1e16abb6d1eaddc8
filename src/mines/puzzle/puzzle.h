#pragma once

#include "mines/puzzle/tile_set.h"
#include "mines/rules/layout.h"

namespace surefoot::mines {

/// A clue that counts the mines of a row, a column or a coloured region.
struct Total {
    enum class Kind { Row, Column, Region };
    /// The counter takes no more.
    static constexpr int kMostMines = 15;
    static constexpr int kMostRegions = 5;

    Kind kind = Kind::Row;
    TileSet tiles;

    bool operator==(const Total&) const = default;
};

/// A small board with a shape, and with further kinds of clue.
struct Puzzle {
    Layout layout;
    /// Those that exist.
    TileSet tiles;
    /// Open at the start.
    TileSet given;
    /// Safe tiles that show no number.
    TileSet mute;
    std::vector<Total> totals;

    bool operator==(const Puzzle&) const = default;

    Grid grid() const { return layout.grid(); }
    TileSet mines() const;
    /// The tiles of a row or a column.
    Total line(Total::Kind kind, int place) const;
};

/// So many mines lie on these tiles.
struct Clue {
    /// Of the count of mines. A number has its tile's, and the totals follow from kFirstTotal.
    static constexpr int kCount = -1;
    static constexpr int kFirstTotal = TileSet::kMostTiles;

    int id = kCount;
    TileSet tiles;
    int mines = 0;
};

/// What a player sees of a puzzle, and all that its solver gets.
struct Clues {
    /// Each holds only the tiles that are in doubt, and the mines among those.
    std::vector<Clue> list;
    Clue count;
    /// Otherwise the count of mines is not to be used.
    bool isCounted = true;

    /// Takes tiles that were in doubt out of every clue.
    void settle(const TileSet& tiles, bool areMines);
};

/// A puzzle as far as it has been played.
class PuzzleState {
public:
    /// The puzzle outlives this.
    explicit PuzzleState(const Puzzle& puzzle);

    const Clues& clues() const { return clues_; }
    const TileSet& opened() const { return opened_; }
    const TileSet& flagged() const { return flagged_; }
    bool isSolved() const { return clues_.count.tiles.size() == clues_.count.mines; }

    /// They are safe. Returns all that opened, since zeros open their neighbours.
    std::vector<int> open(const TileSet& tiles);
    /// They are mines.
    void flag(const TileSet& tiles);

private:
    const Puzzle* puzzle_;
    Clues clues_;
    TileSet opened_;
    TileSet flagged_;
};

} // namespace surefoot::mines
