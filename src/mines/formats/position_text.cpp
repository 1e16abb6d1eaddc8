#include "mines/formats/position_text.h"

#include "mines/formats/explanations.h"
#include "mines/formats/notations/notations.h"
#include "mines/formats/size_text.h"

namespace surefoot::mines {
namespace {

class PositionText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::PositionText)
};

} // namespace

std::optional<Position> PositionReader::next() {
    if (picture_) {
        return std::nullopt;
    }
    if (lines_.lineNumber() == 0 && looksLikePicture(lines_.peek())) {
        PictureFile file = readPictureFile(lines_.readBytes(), lines_.name(), mines_);
        picture_ = std::move(file.source);
        return std::move(file.position);
    }
    lines_.takeLines();
    std::optional<BoardText> board;
    try {
        board = readBoardText(lines_, kPositionSymbols, previous_);
    } catch (const InputError&) {
        if (std::optional<Position> position = nextForeign()) {
            previous_ = position->grid();
            return position;
        }
        throw;
    }
    if (!board) {
        return std::nullopt;
    }
    previous_ = board->size.grid;
    headerLine_ = board->headerLine;
    return positionOf(*board);
}

// It waits for no more than the rows that our own header promises, since a program at the other end
// of a pipe may be waiting for the error.
std::optional<Position> PositionReader::nextForeign() {
    QStringList text = lines_.takeLines();
    const std::optional<int> promised = rowsToCome(text);
    if ((!promised && previous_) || namesGrid(text)) {
        return std::nullopt;
    }
    try {
        for (int left = promised.value_or(LineReader::kMostLinesKept); left > 0 && lines_.next();
             --left) {
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    const std::optional<ForeignBoard> foreign =
        readNotation(text + lines_.takeLines(), lines_.name(), mines_);
    if (foreign && !std::holds_alternative<Position>(foreign->board)) {
        throw lines_.error(PositionText::tr(
            "This is a layout, which shows its mines. Only a position can be analysed."));
    }
    return foreign ? std::optional(std::get<Position>(foreign->board)) : std::nullopt;
}

InputError PositionReader::impossible(const Position& position) const {
    const QString cause = Explain::conflict(findConflict(position), position);
    return picture_ ? lines_.error(cause) : lines_.errorAt(headerLine_, cause);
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
