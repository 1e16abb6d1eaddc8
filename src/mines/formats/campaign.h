#pragma once

#include "mines/puzzle/puzzle.h"

#include <QList>
#include <QSet>
#include <QString>

namespace surefoot::mines {

constexpr int kChapters = 10;
constexpr int kPuzzlesInChapter = 12;

struct CampaignPuzzle {
    /// Such as "3-7". Progress is stored under it, so it never passes to another puzzle.
    QString id;
    /// From 1.
    int chapter = 0;
    Puzzle puzzle;
};

/// In their order.
const QList<CampaignPuzzle>& campaign();

/// Those that can be played: all that are solved, and the first three others of each chapter whose
/// forerunner is half done.
QSet<QString> openPuzzles(const QSet<QString>& solved);

} // namespace surefoot::mines
