#include "mines/page/puzzles/puzzle_words.h"

#include "mines/page/mines_names.h"

namespace surefoot::mines {

QString PuzzleWords::nameOf(int chapter) {
    return QStringList{tr("First steps"),
                       tr("Two at a time"),
                       tr("Silent tiles"),
                       tr("Rows and columns"),
                       MinesNames::of(GridKind::Hex),
                       tr("Colours"),
                       MinesNames::of(GridKind::Knight),
                       tr("Every mine counts"),
                       tr("Long chains"),
                       tr("All together")}
        .value(chapter - 1);
}

QString PuzzleWords::ideaOf(int chapter) {
    return QStringList{tr("Dig or flag only what you can prove."),
                       tr("Compare two numbers that share tiles."),
                       tr("A “?” is safe, but tells nothing."),
                       tr("A total counts the mines in its line."),
                       tr("Each tile has six neighbours."),
                       tr("A total counts the mines on its colour."),
                       tr("A number counts the mines a knight’s move away."),
                       tr("The count of mines is a clue too."),
                       tr("Carry what one number tells you on to the next."),
                       tr("Use all that you have learnt.")}
        .value(chapter - 1);
}

QString PuzzleWords::kindOf(QDate day) {
    // The chapter that brings each DailyKind.
    constexpr std::array kChapterOfKind{2, 3, 4, 5, 6, 7, 10};
    return nameOf(kChapterOfKind[day.dayOfWeek() - 1]);
}

QString PuzzleWords::rulesOf(const Puzzle& puzzle) {
    const auto regions = std::ranges::count(puzzle.totals, Total::Kind::Region, &Total::kind);
    QStringList rules{puzzle.grid().kind == GridKind::Knight ? ideaOf(7) : QString(),
                      puzzle.mute.isEmpty() ? QString() : ideaOf(3),
                      regions < std::ssize(puzzle.totals) ? ideaOf(4) : QString(),
                      regions > 0 ? ideaOf(6) : QString()};
    rules.removeAll(QString());
    return rules.isEmpty() ? ideaOf(1) : rules.join('\n');
}

} // namespace surefoot::mines
