#include "mines/formats/position_text.h"

#include "mines/formats/explanations.h"
#include "mines/formats/size_text.h"

namespace surefoot::mines {

std::optional<Position> PositionReader::next() {
    const std::optional<BoardText> board = readBoardText(lines_, kPositionSymbols, previous_);
    if (!board) {
        return std::nullopt;
    }
    previous_ = board->size.grid;
    headerLine_ = board->headerLine;
    return positionOf(*board);
}

InputError PositionReader::impossible(const Position& position) const {
    return lines_.errorAt(headerLine_, Explain::conflict(findConflict(position), position));
}

Position positionOf(const BoardText& board) {
    Position position(board.size);
    for (int tile = 0; tile < board.size.grid.tileCount(); ++tile) {
        if (const char symbol = board.symbols[tile]; symbol == 'F') {
            position.flag(tile);
        } else if (symbol != '.') {
            position.open(tile, symbol - '0');
        }
    }
    return position;
}

QString positionText(const Position& position) {
    QString text = sizeText(position.size());
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (tile % position.grid().width == 0) {
            text += '\n';
        }
        const char closed = position.isFlagged(tile) ? 'F' : '.';
        text += QChar(position.isOpen(tile) ? '0' + position.number(tile) : closed);
    }
    return text + '\n';
}

} // namespace surefoot::mines
