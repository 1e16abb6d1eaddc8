#include "mines/formats/puzzle_text.h"

#include "mines/formats/layout_text.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"

#include <QRegularExpression>

namespace surefoot::mines {
namespace {

/// By whether a safe tile is given, and whether it is mute.
constexpr QStringView kSafeSymbols = u".o?!";

std::optional<Total> totalOf(const QString& word, const Puzzle& puzzle) {
    Total total{Total::Kind::Region};
    if (word.front() != 'g') {
        total = puzzle.line(word.front() == 'r' ? Total::Kind::Row : Total::Kind::Column,
                            word.mid(1).toInt());
    } else {
        for (const QString& tile : word.mid(1).split(',')) {
            total.tiles.insert(tile.toInt() % TileSet::kMostTiles);
        }
    }
    const bool fits =
        !total.tiles.isEmpty() && (total.tiles - puzzle.tiles).isEmpty() &&
        (total.tiles & puzzle.mines()).size() <= Total::kMostMines &&
        std::ranges::count(puzzle.totals, total) == 0 &&
        (total.kind != Total::Kind::Region ||
         std::ranges::count(puzzle.totals, total.kind, &Total::kind) < Total::kMostRegions);
    return fits ? std::optional(total) : std::nullopt;
}

} // namespace

QStringList puzzleRows(const Puzzle& puzzle) {
    QStringList rows = layoutRows(puzzle.layout);
    for (int tile = 0; tile < puzzle.grid().tileCount(); ++tile) {
        if (const Point place = puzzle.grid().pointOf(tile); !puzzle.tiles.contains(tile)) {
            rows[place.y][place.x] = '_';
        }
    }
    return rows;
}

QString puzzleText(const Puzzle& puzzle) {
    const Grid grid = puzzle.grid();
    QStringList rows = puzzleRows(puzzle);
    for (const int tile : (puzzle.tiles - puzzle.mines()).list()) {
        rows[grid.pointOf(tile).y][grid.pointOf(tile).x] =
            kSafeSymbols[(puzzle.given.contains(tile) ? 1 : 0) +
                         (puzzle.mute.contains(tile) ? 2 : 0)];
    }
    QStringList words{"1", keyText(kGridKeys, grid.kind), rows.join('/')};
    for (const Total& total : puzzle.totals) {
        QStringList tiles;
        for (const int tile : total.tiles.list()) {
            tiles << QString::number(tile);
        }
        const Point first = grid.pointOf(total.tiles.list().front());
        words << (total.kind == Total::Kind::Row      ? QString("r%1").arg(first.y)
                  : total.kind == Total::Kind::Column ? QString("c%1").arg(first.x)
                                                      : 'g' + tiles.join(','));
    }
    return words.join(' ');
}

std::optional<Puzzle> puzzleOf(const QString& text) {
    static const QRegularExpression kForm(
        R"(\A1 (\w+) ([_*.o?!/]{1,512})((?: [rcg]\d{1,3}(?:,\d{1,3})*+)*+)\z)");
    const QRegularExpressionMatch match = kForm.match(text);
    const std::optional<GridKind> kind = valueOf(kGridKeys, match.captured(1));
    const QStringList rows = match.captured(2).split('/');
    const Grid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                    kind.value_or(GridKind::Square)};
    if (!kind || grid.tileCount() > TileSet::kMostTiles ||
        std::min(grid.width, grid.height) < shortestSideOf(*kind) ||
        std::ranges::count(rows, grid.width, &QString::size) != grid.height) {
        return std::nullopt;
    }
    Puzzle puzzle{Layout(grid)};
    const QString symbols = rows.join(QString());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const qsizetype safe = std::max<qsizetype>(0, kSafeSymbols.indexOf(symbols[tile]));
        puzzle.layout.setMine(tile, symbols[tile] == '*');
        for (const auto& [set, holds] : {std::pair{&puzzle.tiles, symbols[tile] != '_'},
                                         {&puzzle.given, safe % 2 == 1},
                                         {&puzzle.mute, safe >= 2}}) {
            if (holds) {
                set->insert(tile);
            }
        }
    }
    for (const QString& word : match.captured(3).split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Total> total = totalOf(word, puzzle);
        if (!total) {
            return std::nullopt;
        }
        puzzle.totals.push_back(*total);
    }
    return puzzle;
}

QString progressText(const PuzzleGame::Progress& progress) {
    QString tiles(TileSet::kMostTiles, '.');
    for (const auto& [tile, colour] : progress.pencilMarks) {
        tiles[tile] = QChar('0' + colour);
    }
    for (const int tile : (progress.opened | progress.flagged).list()) {
        tiles[tile] = progress.opened.contains(tile) ? 'o' : 'f';
    }
    while (tiles.endsWith('.')) {
        tiles.chop(1);
    }
    return QString("1:%1:%2:").arg(progress.mistakes).arg(progress.hints) + tiles;
}

PuzzleGame::Progress progressOf(const QString& text) {
    static const QRegularExpression kForm(R"(\A1:(\d{1,6}):(\d{1,6}):([.of1-3]{0,256})\z)");
    const QRegularExpressionMatch match = kForm.match(text);
    PuzzleGame::Progress progress{.mistakes = match.captured(1).toInt(),
                                  .hints = match.captured(2).toInt()};
    const QString tiles = match.captured(3);
    for (int tile = 0; tile < tiles.size(); ++tile) {
        if (tiles[tile].isDigit()) {
            progress.pencilMarks[tile] = tiles[tile].digitValue();
        } else if (tiles[tile] != '.') {
            (tiles[tile] == 'o' ? progress.opened : progress.flagged).insert(tile);
        }
    }
    return progress;
}

} // namespace surefoot::mines
