#pragma once

#include "mines/formats/notations/typed_board.h"

namespace surefoot::mines {

struct ForeignBoard {
    BoardFile board;
    /// Of a position whose text also says where the mines are.
    std::optional<Layout> layoutBehind;
};

/// Reads a board as people and other programs write it. Empty for text that holds none, and for one
/// with our own header that no reading fits, of which our own reader says more. Throws as
/// boardOf(), with `name` in the message.
std::optional<ForeignBoard> readNotation(const QStringList& lines, const QString& name,
                                         std::optional<int> mines,
                                         const std::stop_token& stop = {});

/// Whether a header names a grid. Only our own form can, and other notations would take it for
/// squares.
bool namesGrid(const QStringList& lines);

/// How many more rows our own header among these lines promises. Empty if they have none.
std::optional<int> rowsToCome(const QStringList& lines);

} // namespace surefoot::mines
