#include "mines/formats/notations/notations.h"

#include "mines/formats/explanations.h"
#include "mines/formats/notations/board_links.h"
#include "mines/formats/position_code.h"

#include <QRegularExpression>

namespace surefoot::mines {
namespace {

QStringList plainLines(const QStringList& lines) {
    QStringList plain;
    for (const QString& line : lines) {
        // A line that was only a chat program's is no blank row.
        if (const QString each = plainLine(line); !each.isEmpty() || !line.contains("``")) {
            plain << each;
        }
    }
    // Nested lists may stand on one line or on many.
    static const QRegularExpression kList(R"(\[\s*+(-?\d++(?:\s*+,\s*+-?\d++)*+)[\s,]*+\])");
    static const QRegularExpression kNested(R"(\[\s*+\[\s*+-?\d)");
    const QString text = plain.join('\n');
    const qsizetype begin = text.indexOf(kNested);
    if (begin < 0) {
        return plain;
    }
    QStringList rows = text.first(begin).split('\n').mid(0, text.first(begin).count('\n'));
    qsizetype end = begin;
    for (const QRegularExpressionMatch& list : kList.globalMatch(text, begin)) {
        // What lies between two lists stays, and so spoils the board, unless it only parts them.
        static const QRegularExpression kParting(R"([\[\],\s])");
        rows << text.sliced(end, list.capturedStart() - end).remove(kParting)
             << list.captured(1).simplified() + ',';
        end = list.capturedEnd();
    }
    return text.sliced(end).contains(']') && !text.sliced(end).contains('[') ? rows : plain;
}

/// The lines of one section of a Metasweeper board.
QStringList sectionOf(const QStringList& lines, const QString& title) {
    QStringList section;
    bool isInside = false;
    for (const QString& line : lines) {
        if (line.trimmed().startsWith('[')) {
            isInside = line.contains(title);
        } else if (isInside) {
            section << line;
        }
    }
    return section;
}

std::optional<ForeignBoard> readSections(const QStringList& lines, std::optional<int> mines,
                                         const std::stop_token& stop) {
    const QString text = lines.join('\n');
    const auto value = [&](const QString& key) {
        const QString digits = QRegularExpression(R"(^\W*+)" + key + R"(\s*+:\s*+(\d{1,7}))",
                                                  QRegularExpression::MultilineOption)
                                   .match(text)
                                   .captured(1);
        return digits.isEmpty() ? std::nullopt : std::optional(digits.toInt());
    };
    BoardHeader header{.mines = value("MINES")};
    if (value("ROWS") && value("COLUMNS")) {
        header.grid = {std::clamp(*value("COLUMNS"), 1, kMaxSide),
                       std::clamp(*value("ROWS"), 1, kMaxSide)};
    }
    const std::vector real = symbolGridsIn(sectionOf(lines, "[REAL]"), header);
    std::optional<BoardFile> layout =
        real.empty() ? std::nullopt : std::optional(boardOf(real, mines, stop));
    const Layout* const laid = layout ? std::get_if<Layout>(&*layout) : nullptr;
    // A wrong flag, the mine that was hit, and another mine.
    const std::vector view = symbolGridsIn(
        sectionOf(lines, "[VIEW]").replaceInStrings(QRegularExpression("[#X@]"), "F"), header);
    if (view.empty()) {
        return layout ? std::optional(ForeignBoard{*layout}) : std::nullopt;
    }
    return ForeignBoard{boardOf(view, laid != nullptr ? laid->mineCount() : mines, stop),
                        laid != nullptr ? std::optional(*laid) : std::nullopt};
}

/// With no header, it takes two rows and a number or a mine to make a board of a text, or three
/// rows.
bool isBoardLike(const SymbolGrid& board) {
    const bool hasSigns =
        board.header.mines || board.symbols.find_first_of(U"012345678*") != std::u32string::npos;
    return board.header.grid || std::min(board.grid.width, board.grid.height) > (hasSigns ? 1 : 2);
}

bool isRowLike(const QString& line) {
    static const QRegularExpression kTile("[0-8*]");
    return !isWords(line) && line.contains(kTile);
}

std::optional<ForeignBoard> readUnnamed(const QStringList& lines, std::optional<int> mines,
                                        const std::stop_token& stop) {
    if (lines.size() > LineReader::kMostLinesKept) {
        return std::nullopt;
    }
    const QString text = lines.join('\n');
    for (const auto parse : {parseTathamId, parseCalculatorLink}) {
        if (std::optional<Layout> layout = parse(text)) {
            return ForeignBoard{std::move(*layout)};
        }
    }
    if (std::optional<Position> position = parsePositionCode(text)) {
        if (!Analyzer().analyze(*position, Budget(kDefaultBudget, stop))) {
            throw InputError(Explain::conflict(findConflict(*position, stop), *position));
        }
        return ForeignBoard{std::move(*position)};
    }
    const QStringList plain = plainLines(lines);
    if (std::optional<ForeignBoard> board = readSections(plain, mines, stop)) {
        return board;
    }
    const bool isOurs = std::ranges::any_of(
        plain, [](const QString& line) { return headerIn(line).value_or(BoardHeader()).isOurs; });
    try {
        std::vector grids = symbolGridsIn(plain);
        std::erase_if(grids, std::not_fn(isBoardLike));
        return grids.empty() ? std::nullopt
                             : std::optional(ForeignBoard{boardOf(grids, mines, stop)});
    } catch (const ReadingInDoubt&) {
        throw;
    } catch (const InputError&) {
        // Only where a row is one of ours does our own reader know better what is wrong.
        static const QRegularExpression kOurRow(R"(^[0-8F*\s]*+\.[0-8F.*\s]*+$)");
        // And a few short words, as around a mistyped code, are no damaged board.
        if (isOurs ? plain.size() <= 2 || plain.indexOf(kOurRow) >= 0
                   : std::ranges::count_if(plain, isRowLike) < 2) {
            return std::nullopt;
        }
        throw;
    }
}

} // namespace

std::optional<ForeignBoard> readNotation(const QStringList& lines, const QString& name,
                                         std::optional<int> mines, const std::stop_token& stop) {
    if (namesGrid(lines)) {
        return std::nullopt;
    }
    const auto named = [&](const InputError& error) {
        return LineReader::errorIn(name, error.message());
    };
    try {
        return readUnnamed(lines, mines, stop);
    } catch (const MinesNeeded& error) {
        throw MinesNeeded(named(error).message(), error.position());
    } catch (const ReadingInDoubt& error) {
        throw ReadingInDoubt(named(error).message(), error.readings());
    } catch (const InputError& error) {
        throw named(error);
    }
}

bool namesGrid(const QStringList& lines) {
    static const QRegularExpression kAfterSize(R"(/\s*\d+\s+grid\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    return !lines.filter(kAfterSize).isEmpty();
}

std::optional<int> rowsToCome(const QStringList& lines) {
    std::optional<int> rows;
    for (const QString& line : lines) {
        const QString plain = plainLine(line);
        if (const std::optional<BoardHeader> header = rows ? std::nullopt : headerIn(plain);
            header && header->isOurs && header->grid) {
            rows = header->grid->height;
        } else if (rows && plain.contains(QRegularExpression(R"([^\s,;])"))) {
            --*rows;
        }
    }
    return rows;
}

} // namespace surefoot::mines
