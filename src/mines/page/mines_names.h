#pragma once

#include "mines/model/deal.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// What Minesweeper's things are called in the player's language.
class MinesNames {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesNames)

public:
    static QString of(Level level);
    static QString of(GridKind kind);
    /// Empty for a grid whose neighbours are plain to see.
    static QString ruleOf(GridKind kind);
    static QString of(Mode mode);
    static QString of(BoardKind kind);
    static QString of(Grade grade);
    /// "30×16, 99 mines"
    static QString of(BoardSize size);
    /// For a value of kOrder.
    static QString ofOrder(const QString& key);
    static QString promiseOf(BoardKind kind);
    static QString glyphOf(BoardKind kind);
    static QString of(BoardOrder::Range bbbv);
    /// An imported name, cut short if it is long.
    static QString ofPlayer(const QString& name);
    static QString ofDaily();
    static QString ofOpenedBoard();
};

} // namespace surefoot::mines
