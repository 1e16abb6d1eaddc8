#pragma once

#include "mines/puzzle/fresh_puzzles.h"

#include <QCoreApplication>
#include <QDate>

namespace surefoot::mines {

class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::PuzzleWords)

public:
    /// From 1.
    static QString nameOf(int chapter);
    static QString ideaOf(int chapter);
    static QString kindOf(QDate day);
    static QString ofDaily() { return tr("Daily puzzle"); }
    static QString ofFresh() { return tr("Fresh puzzle"); }
    static QString ofDifficulty(int difficulty) { return tr("Difficulty %L1").arg(difficulty); }
    /// The rules that this puzzle adds to the game's.
    static QString rulesOf(const Puzzle& puzzle);
};

} // namespace surefoot::mines
