#pragma once

#include "mines/coach/proved_tiles.h"

#include <QString>

namespace surefoot::mines {

/// What a puzzle adds to its tiles. A plain board has none.
struct Decor {
    enum class Kind { Tile, Gap, RowTotal, ColumnTotal, RegionTotal };

    struct Tile {
        Kind kind = Kind::Tile;
        /// It is open, and shows no number.
        bool isMute = false;
        /// From 1, or 0 for none.
        int region = 0;
        int pencil = 0;
        /// A total with no tile in doubt.
        bool isFinished = false;
        /// For a screen reader: all of a total, or what to add to a tile's name.
        QString spoken;

        bool operator==(const Tile&) const = default;
    };

    std::vector<Tile> tiles;
    std::shared_ptr<const Totals> totals;

    bool operator==(const Decor&) const = default;

    bool isEmpty() const { return tiles.empty(); }
    bool isTile(int index) const { return tiles.empty() || tiles[index].kind == Kind::Tile; }
    bool isTotal(int index) const { return totals && totals->contains(index); }
};

} // namespace surefoot::mines
