#include "mines/formats/board_text.h"

#include "mines/formats/size_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace surefoot::mines {
namespace {

class BoardTextReader {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::BoardTextReader)

public:
    BoardTextReader(LineReader& lines, const QString& alphabet)
        : lines_(lines), alphabet_(alphabet) {}

    std::optional<BoardText> read(const std::optional<Grid>& previous) {
        std::optional<InputError> nearMiss;
        while (const std::optional<QString> line = lines_.next()) {
            if (std::optional<BoardText> board = parseHeader(*line)) {
                readRows(*board);
                return board;
            }
            // Any other line is a title, unless passing over it would lose part of a board.
            const QString row = symbolsOf(*line);
            const bool isRow = firstStranger(row) == row.end();
            if (isRow && nearMiss) {
                throw InputError(*nearMiss);
            }
            if (isRow && previous && row.size() == previous->width) {
                throw here(tr("There are more rows than the %n that the header gives.", nullptr,
                              previous->height));
            }
            if (looksLikeHeader(*line)) {
                nearMiss = here(tr("“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.")
                                    .arg(line->left(60)));
            }
        }
        if (nearMiss) {
            throw InputError(*nearMiss);
        }
        if (!previous) {
            throw lines_.error(
                tr("There is no board here. One begins with a line such as “9x9/10”."));
        }
        return std::nullopt;
    }

    void readRows(BoardText& board) {
        const Grid grid = board.size.grid;
        for (int y = 0; y < grid.height; ++y) {
            const std::optional<QString> line = lines_.next();
            if (!line || looksLikeHeader(*line)) {
                throw here(
                    tr("The board ends after %n row(s), but its header gives %1.", nullptr, y)
                        .arg(grid.height));
            }
            const QString row = symbolsOf(*line);
            if (const auto* const stranger = firstStranger(row); stranger != row.end()) {
                const QString shown = stranger->isPrint()
                                          ? QString(*stranger)
                                          : QString::asprintf("U+%04X", stranger->unicode());
                throw here(tr("“%1” at %2 is not a tile: only “%3” are allowed.")
                               .arg(shown, pointText({static_cast<int>(stranger - row.begin()), y}),
                                    alphabet_));
            }
            if (row.size() != grid.width) {
                throw here(tr("The row has %n tile(s), but the header gives %1.", nullptr,
                              static_cast<int>(row.size()))
                               .arg(grid.width));
            }
            board.symbols += row.toUpper().toStdString();
        }
    }

private:
    static bool looksLikeHeader(const QString& line) {
        static const QRegularExpression kOpening(R"(^-?\d+\s*[xX×]\s*-?\d)");
        return kOpening.match(line).hasMatch();
    }

    static QString symbolsOf(const QString& line) { return line.simplified().remove(' '); }

    QString::const_iterator firstStranger(const QString& row) const {
        return std::find_if(row.begin(), row.end(), [this](QChar symbol) {
            return !alphabet_.contains(symbol, Qt::CaseInsensitive);
        });
    }

    InputError here(const QString& cause) const {
        return lines_.errorAt(lines_.lineNumber(), cause);
    }

    std::optional<BoardText> parseHeader(const QString& line) const {
        const QStringList halves = line.toLower().split("start");
        const std::optional<Point> start =
            halves.size() == 2 ? parsePoint(halves.last()) : std::nullopt;
        if (halves.size() > 1 && !start) {
            return std::nullopt;
        }
        try {
            const std::optional<BoardSize> size = parseSize(halves.first());
            if (!size) {
                return std::nullopt;
            }
            if (start) {
                requireOnBoard(*start, size->grid);
            }
            return BoardText{*size, start, {}, lines_.lineNumber()};
        } catch (const InputError& error) {
            throw here(error.message());
        }
    }

    LineReader& lines_;
    const QString& alphabet_;
};

} // namespace

std::optional<BoardText> readBoardText(LineReader& lines, const QString& alphabet,
                                       const std::optional<Grid>& previous) {
    lines.renewLimit();
    return BoardTextReader(lines, alphabet).read(previous);
}

void readBoardRows(LineReader& lines, const QString& alphabet, BoardText& board) {
    BoardTextReader(lines, alphabet).readRows(board);
}

} // namespace surefoot::mines
