#include "mines/formats/board_file.h"

#include "mines/formats/explanations.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"

namespace surefoot::mines {
namespace {

class BoardFileText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::BoardFileText)
};

} // namespace

BoardFile readBoardFile(LineReader& lines, const std::stop_token& stop) {
    const QString alphabet = QString(kPositionSymbols) + '*';
    const BoardText board = *readBoardText(lines, alphabet);
    if (const std::optional<BoardText> second = readBoardText(lines, alphabet, board.size.grid)) {
        throw lines.errorAt(second->headerLine,
                            BoardFileText::tr("A second board begins here. Keep one to a file."));
    }

    const bool showsMines = board.symbols.find('*') != std::string::npos;
    const bool showsPlay = board.symbols.find_first_not_of(".*") != std::string::npos;
    if (showsMines && showsPlay) {
        throw lines.errorAt(
            board.headerLine,
            BoardFileText::tr(
                "The board mixes a layout’s mines (*) with a position’s numbers or flags."));
    }
    if (showsMines || (!showsPlay && (board.start || board.size.mines == 0))) {
        return layoutOf(board, lines);
    }
    Position position = positionOf(board);
    if (!Analyzer().analyze(position, Budget(kDefaultBudget, stop))) {
        throw lines.errorAt(board.headerLine,
                            Explain::conflict(findConflict(position, stop), position));
    }
    return position;
}

} // namespace surefoot::mines
