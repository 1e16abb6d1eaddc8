#pragma once

#include "mines/formats/board_text.h"
#include "mines/formats/picture_file.h"
#include "mines/solver/odds.h"

#include <optional>

namespace surefoot::mines {

/// Reads positions one after another, each as soon as its last row has come.
class PositionReader {
public:
    /// `mines` is for a position in another notation that gives no count.
    explicit PositionReader(LineReader& lines, std::optional<int> mines = {})
        : lines_(lines), mines_(mines) {}

    /// Empty at the end of the input. Throws InputError, also if there was no position at all.
    std::optional<Position> next();
    /// Of the last position read, if that came from a picture.
    const std::optional<SourcePicture>& picture() const { return picture_; }
    /// Says which clues conflict, for the last position read.
    InputError impossible(const Position& position) const;

private:
    /// For the board that our own reader has just failed on.
    std::optional<Position> nextForeign();

    LineReader& lines_;
    std::optional<int> mines_;
    std::optional<Grid> previous_;
    std::optional<SourcePicture> picture_;
    int headerLine_ = 0;
};

constexpr auto kPositionSymbols = "012345678.F";

Position positionOf(const BoardText& board);
/// The header and the rows, each ending in a newline. A question mark is written as unopened.
QString positionText(const Position& position);

} // namespace surefoot::mines
