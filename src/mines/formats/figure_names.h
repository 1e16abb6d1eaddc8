#pragma once

#include "mines/speed/figures.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// The speed players' figures in the player's language.
class FigureNames {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::FigureNames)

public:
    static QString of(Figure figure);
    /// In one line.
    static QString meaningOf(Figure figure);
    /// A dash where there is none. The 3BV reads "48/112" while part of it is left.
    static QString textOf(Figure figure, const Figures& figures);

private:
    static std::pair<QString, QString> wordsOf(Figure figure);
};

} // namespace surefoot::mines
