#include "mines/formats/notations/symbol_grid.h"

#include "mines/formats/size_text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace surefoot::mines {
namespace {

class SymbolGridText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::SymbolGridText)
};

using SymbolRows = std::vector<std::u32string>;

const QRegularExpression& delimiters() {
    static const QRegularExpression kDelimiters(R"([,;\t|])");
    return kDelimiters;
}

/// With no delimiter, quote or space.
std::u32string bareSymbolsOf(QString line) {
    static const QRegularExpression kFilling(R"([,;|"\s])");
    return line.remove(kFilling).toStdU32String();
}

/// Empty if a cell holds more than a tile. Metasweeper's arrays have numbers for the other tiles.
std::optional<SymbolRows> cutAtDelimiters(const QStringList& lines) {
    static const QMap<QString, QString> kNumbered{{"", " "}, {"10", "."}, {"11", "F"}, {"-1", "*"}};
    static const QRegularExpression kTableEdges(R"(^\s*\||\|\s*$)");
    SymbolRows rows;
    for (QString line : lines) {
        if (!line.contains(delimiters()) && line.trimmed().isEmpty()) {
            continue;
        }
        std::u32string& row = rows.emplace_back();
        for (QString cell : line.remove(kTableEdges).split(delimiters())) {
            cell = cell.remove('"').trimmed();
            const std::u32string symbol = kNumbered.value(cell, cell).toStdU32String();
            if (symbol.size() != 1) {
                return std::nullopt;
            }
            row += symbol;
        }
    }
    return rows;
}

SymbolRows cutWithoutBlanks(const QStringList& lines) {
    SymbolRows rows;
    for (const QString& line : lines) {
        if (std::u32string row = bareSymbolsOf(line); !row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// Takes every space for a tile, but for those that stand between all tiles. With `pastIndent`, the
/// margin that all rows have is none. Empty if that leaves no space.
std::optional<SymbolRows> cutWithBlanks(const QStringList& lines, bool pastIndent) {
    SymbolRows rows;
    std::size_t indent = std::u32string::npos;
    for (const QString& line : lines) {
        indent = std::min(indent, rows.emplace_back(line.toStdU32String()).find_first_not_of(U' '));
    }
    const bool isSpaced = std::ranges::all_of(rows, [&](const std::u32string& row) {
        for (std::size_t place = indent + 1; place < row.size(); place += 2) {
            if (row[place] != U' ') {
                return false;
            }
        }
        return true;
    });
    const std::size_t stride = isSpaced ? 2 : 1;
    bool hasBlank = false;
    for (std::u32string& row : rows) {
        std::u32string tiles;
        for (std::size_t place = pastIndent ? indent : indent % stride; place < row.size();
             place += stride) {
            tiles += row[place];
        }
        hasBlank = hasBlank || tiles.find(U' ') != std::u32string::npos;
        row = std::move(tiles);
    }
    return hasBlank ? std::optional(std::move(rows)) : std::nullopt;
}

std::vector<SymbolRows> cutsOf(const QStringList& lines) {
    const bool isDelimited = std::ranges::all_of(lines, [](const QString& line) {
        return line.trimmed().isEmpty() || line.contains(delimiters());
    });
    std::vector<SymbolRows> cuts;
    std::optional<SymbolRows> cells = isDelimited ? cutAtDelimiters(lines) : std::nullopt;
    cuts.push_back(cells ? std::move(*cells) : cutWithoutBlanks(lines));
    for (const bool pastIndent : {false, true}) {
        std::optional<SymbolRows> cut =
            isDelimited ? std::nullopt : cutWithBlanks(lines, pastIndent);
        if (cut && *cut != cuts.back()) {
            cuts.push_back(std::move(*cut));
        }
    }
    return cuts;
}

/// Programs add and drop blanks at the right and at the bottom. Where a blank is a tile elsewhere,
/// the stated size says how many there are, and without one those that were kept count.
void fitBlanks(SymbolRows& rows, std::optional<Grid> stated) {
    const auto inkedLength = [](const std::u32string& row) {
        return row.find_last_not_of(U' ') + 1;
    };
    SymbolRows inked = rows;
    std::size_t width = 0;
    for (std::u32string& row : inked) {
        row.resize(inkedLength(row));
        width = std::max(width, row.size());
    }
    std::erase(inked, std::u32string());
    const bool isFull = std::ranges::all_of(inked, [&](const std::u32string& row) {
        return row.size() == width && row.find(U' ') == std::u32string::npos;
    });
    if (isFull &&
        (!stated || *stated == Grid{static_cast<int>(width), static_cast<int>(inked.size())})) {
        rows = inked;
        return;
    }
    if (std::ranges::all_of(rows, [](const std::u32string& row) {
            return row.find(U' ') == std::u32string::npos;
        })) {
        return;
    }
    const auto height = static_cast<std::size_t>(stated ? stated->height : 0);
    while (rows.size() > height && (stated ? inkedLength(rows.back()) == 0 : rows.back().empty())) {
        rows.pop_back();
    }
    while (rows.size() > height &&
           (stated ? inkedLength(rows.front()) == 0 : rows.front().empty())) {
        rows.erase(rows.begin());
    }
    rows.resize(std::max(rows.size(), height));
    width = stated ? std::max<std::size_t>(width, stated->width)
                   : std::ranges::max(rows, {}, &std::u32string::size).size();
    for (std::u32string& row : rows) {
        row.resize(width, U' ');
    }
}

/// Throws InputError.
SymbolGrid gridOf(const SymbolRows& rows, const BoardHeader& header) {
    SymbolGrid board{
        {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}, {}, header};
    if (std::max(board.grid.width, board.grid.height) > kMaxSide) {
        throw InputError(wrongSides(QString::number(board.grid.width),
                                    QString::number(board.grid.height), kMaxSide));
    }
    for (const std::u32string& row : rows) {
        if (std::ssize(row) != board.grid.width) {
            throw InputError(
                SymbolGridText::tr("The rows differ in length: row 1 has %1, and row %2 has %3.")
                    .arg(board.grid.width)
                    .arg(&row - rows.data() + 1)
                    .arg(row.size()));
        }
        board.symbols += row;
    }
    // Other people also name the rows first.
    if (header.grid && header.grid != board.grid &&
        (header.isOurs || header.grid != Grid{board.grid.height, board.grid.width})) {
        throw InputError(
            SymbolGridText::tr("The rows make a board of %1×%2, but the header gives %3×%4.")
                .arg(board.grid.width)
                .arg(board.grid.height)
                .arg(header.grid->width)
                .arg(header.grid->height));
    }
    return board;
}

/// The lines from the first row to the last, and what those around them say. A line such as "12" or
/// "1X2" could be either; before the rows it is a header unless `mayBeRow`, and among them a row.
QStringList takeRows(const QStringList& lines, BoardHeader& header, bool mayBeRow) {
    static const QRegularExpression kSureHeader(R"([/×(9]|MINE|START)");
    QStringList rows;
    bool hasBegun = false;
    bool hasEnded = false;
    for (const QString& line : lines) {
        const std::optional<BoardHeader> told = headerIn(line);
        const bool isBlank = bareSymbolsOf(line).empty();
        if (told && (line.contains(kSureHeader) ||
                     !(hasBegun || mayBeRow ||
                       (told->grid ? header.grid.has_value() : header.mines.has_value())))) {
            if (hasBegun && told->grid) {
                throw InputError(SymbolGridText::tr("There is more than one board here."));
            }
            header = {told->grid ? told->grid : header.grid,
                      told->mines ? told->mines : header.mines,
                      told->start ? told->start : header.start, told->isOurs || header.isOurs};
        } else if (!isWords(line)) {
            if (hasEnded && !isBlank) {
                throw InputError(SymbolGridText::tr("Words stand between the rows of the board."));
            }
            hasBegun = hasBegun || !isBlank;
            rows << line;
            continue;
        }
        hasEnded = hasBegun;
        rows = hasBegun ? rows : QStringList();
    }
    return hasBegun ? rows : QStringList();
}

/// A spoilt first or last row must not pass for words.
void requireNoRowAmongWords(const QStringList& lines, const SymbolGrid& board) {
    const QSet<char32_t> known(board.symbols.begin(), board.symbols.end());
    for (const QString& line : lines) {
        const std::u32string symbols = bareSymbolsOf(line);
        if (!board.header.grid && isWords(line) && !headerIn(line) &&
            std::abs(std::ssize(symbols) - board.grid.width) <= 2 &&
            2 * std::ranges::count_if(symbols,
                                      [&](char32_t each) { return known.contains(each); }) >=
                std::ssize(symbols)) {
            throw InputError(
                SymbolGridText::tr("“%1” looks like a row, but has too many kinds of symbols.")
                    .arg(line.trimmed().left(60)));
        }
    }
}

} // namespace

bool isWords(const QString& line) {
    QSet<char32_t> strangers;
    for (const char32_t symbol : bareSymbolsOf(line)) {
        if (std::u32string_view(U"0123456789F*").find(symbol) == std::u32string_view::npos) {
            strangers << symbol;
        }
    }
    return strangers.size() > 2;
}

QString plainLine(const QString& line) {
    static const QRegularExpression kAdded(
        R"(^\s*(?:> ?)+|^\s*```\w*\s*$|`|\|\||\\|[\x{fe0e}\x{fe0f}\x{20e3}\x{200b}-\x{200f}\x{feff}]|^[\s|:]*(?:-{3,}[\s:]*\|[\s:]*)+-*\s*$)");
    static const QRegularExpression kName(R"(:([a-z_]+):)");
    static const QStringList kDigitNames =
        QString("zero one two three four five six seven eight").split(' ');
    // The plain form of an ellipsis is three dots, and that of a wide letter a narrow one.
    QString plain = line.normalized(QString::NormalizationForm_KC).remove(kAdded);
    QString named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kName.globalMatch(plain)) {
        const QString name = match.captured(1);
        // Any other name becomes a symbol of private use, the same each time.
        QChar symbol(0xe000 + qChecksum(name.toLatin1()) % 0x1000);
        if (kDigitNames.contains(name)) {
            symbol = QChar('0' + static_cast<int>(kDigitNames.indexOf(name)));
        } else if (name.contains("flag") || name == "bomb" || name == "boom") {
            symbol = name.contains("flag") ? 'F' : '*';
        }
        named += plain.mid(done, match.capturedStart() - done) + symbol;
        done = match.capturedEnd();
    }
    plain = (named + plain.mid(done)).toUpper().replace(u'−', '-');
    for (const auto& [symbols, usual] : {std::pair{U"!🚩⚑⛳🏴❌", "F"}, {U"💣💥✱", "*"}}) {
        for (const char32_t symbol : std::u32string_view(symbols)) {
            plain.replace(QString::fromUcs4(&symbol, 1), usual);
        }
    }
    return plain;
}

std::optional<BoardHeader> headerIn(const QString& line) {
    static const QRegularExpression kHeader(
        R"(^[\s"]*+(?:(?<width>\d{1,7}) ?[X×] ?(?<height>\d{1,7}))?(?<slash> ?/)?[\s",;X×(]*+(?:WITH )?(?:MINES ?[:=]?[\s",;]*+)?)"
        R"((?<mines>\d{1,7})?(?: ?MINES?)?\)?(?:[\s",;]++START ?(?<x>\d{1,4})[\s",;]++(?<y>\d{1,4}))?[\s",;]*+$)");
    const QRegularExpressionMatch match = kHeader.match(line);
    const auto number = [&](const char* name) {
        const QString digits = match.captured(name);
        return digits.isEmpty() ? std::nullopt : std::optional(digits.toInt());
    };
    // Else a row in which X is a covered tile could pass for one.
    const auto isNumber = [&](const char* name) {
        return !match.captured(name).startsWith('0') || match.capturedLength(name) == 1;
    };
    if (number("width")
            ? number("width") > kMaxSide || number("height") > kMaxSide || !isNumber("width") ||
                  !isNumber("height") || number("width") == 0 || number("height") == 0
            : !number("mines") || !isNumber("mines") || line.contains('X') ||
                  line.indexOf(delimiters()) == 0) {
        return std::nullopt;
    }
    return BoardHeader{
        number("width") ? std::optional(Grid{*number("width"), *number("height")}) : std::nullopt,
        number("mines"),
        number("x") ? std::optional(Point{*number("x"), *number("y")}) : std::nullopt,
        match.capturedLength("slash") > 0};
}

std::vector<SymbolGrid> symbolGridsIn(const QStringList& lines, const BoardHeader& given) {
    std::vector<SymbolGrid> grids;
    std::optional<InputError> fault;
    QStringList lastRows;
    for (const bool mayBeRow : {false, true}) {
        BoardHeader header = given;
        const QStringList rows = takeRows(lines, header, mayBeRow);
        if (std::exchange(lastRows, rows) == rows || rows.isEmpty()) {
            continue;
        }
        for (SymbolRows& cut : cutsOf(rows)) {
            try {
                fitBlanks(cut, header.grid);
                if (cut.empty()) {
                    continue; // Its only symbols were rare kinds of space.
                }
                // A header that is taken for a row must not be filled up to one.
                if (!mayBeRow || rows.join(QString()).contains(delimiters()) ||
                    cut.front().find(U' ') == std::u32string::npos) {
                    grids.push_back(gridOf(cut, header));
                }
            } catch (const InputError& error) {
                fault = fault.value_or(error);
            }
        }
    }
    if (grids.empty() && fault) {
        throw InputError(*fault);
    }
    for (const SymbolGrid& grid : grids) {
        requireNoRowAmongWords(lines, grid);
    }
    return grids;
}

} // namespace surefoot::mines
