#pragma once

#include "mines/puzzle/puzzle_game.h"

#include <QStringList>

namespace surefoot::mines {

/// The layout, with `_` where there is no tile.
QStringList puzzleRows(const Puzzle& puzzle);

/// One line, in the form of docs/formats.md. Reading gives nothing for a text that is not one.
QString puzzleText(const Puzzle& puzzle);
std::optional<Puzzle> puzzleOf(const QString& text);

/// One word. A text that is not one reads as no progress.
QString progressText(const PuzzleGame::Progress& progress);
PuzzleGame::Progress progressOf(const QString& text);

} // namespace surefoot::mines
