#pragma once

#include "mines/rules/board_size.h"

#include <QStringList>

#include <optional>
#include <string>

namespace surefoot::mines {

/// What the lines around a board say of it.
struct BoardHeader {
    std::optional<Grid> grid;
    std::optional<int> mines;
    std::optional<Point> start;
    /// It is in our own form, `WxH/MINES`.
    bool isOurs = false;
};

/// A typed board, cut into a symbol for each tile. Digits are `0` to `8`, every kind of flag is
/// `F`, every kind of mine `*`, and a blank or an empty cell a space. Letters are in upper case.
struct SymbolGrid {
    Grid grid;
    std::u32string symbols;
    BoardHeader header;
};

/// A line without what a chat program adds to it, and with each emoji of a tile as one plain
/// symbol.
QString plainLine(const QString& line);
/// For a plain line. A row has few symbols of no fixed meaning, and words have many.
bool isWords(const QString& line);
/// For a plain line. Empty if it is no header.
std::optional<BoardHeader> headerIn(const QString& line);

/// Each way in which these plain lines can be cut into a board, past any header and words around
/// it. Empty if they hold no rows. Throws InputError for rows that make no rectangle of the stated
/// size.
std::vector<SymbolGrid> symbolGridsIn(const QStringList& lines, const BoardHeader& given = {});

} // namespace surefoot::mines
