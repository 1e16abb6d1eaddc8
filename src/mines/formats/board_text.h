#pragma once

#include "mines/formats/line_reader.h"
#include "mines/rules/board_size.h"

#include <optional>
#include <string>

namespace surefoot::mines {

/// What the text forms share: a header, then a row of symbols for each row of the board.
struct BoardText {
    BoardSize size;
    std::optional<Point> start;
    /// One for each tile, in upper case.
    std::string symbols;
    int headerLine = 0;
};

/// Reads up to the last row of the next board, past any title or comment above it.
/// Empty at the end of the input, where `previous` is the board read before; without one, that
/// is an error too. Throws InputError, also for a symbol that is not in `alphabet`.
std::optional<BoardText> readBoardText(LineReader& lines, const QString& alphabet,
                                       const std::optional<Grid>& previous = std::nullopt);

/// Reads only the rows, for a board whose size is known.
void readBoardRows(LineReader& lines, const QString& alphabet, BoardText& board);

} // namespace surefoot::mines
