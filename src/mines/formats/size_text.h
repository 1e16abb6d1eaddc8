#pragma once

#include "mines/rules/board_size.h"
#include "runtime/input_error.h"

#include <QString>

#include <optional>

namespace surefoot::mines {

/// Reads `WxH/MINES`, perhaps followed by `grid KIND`. Empty for text of another form; throws
/// InputError for a size that has this form and is out of bounds.
std::optional<BoardSize> parseSize(const QString& text);
/// Reads `X,Y`. Empty for text of another form.
std::optional<Point> parsePoint(const QString& text);

QString sizeText(BoardSize size);
QString pointText(Point point);

/// The cause to give for a side that is not from 1 to `longest`.
QString wrongSides(const QString& width, const QString& height, int longest);

/// These throw an InputError that names the cause.
void requireWideEnough(Grid grid);
void requireSquares(Grid grid, const QString& format);
void requireOnBoard(Point start, Grid grid);
void requireMinesFit(BoardSize size, FirstClick firstClick, Point start);

} // namespace surefoot::mines
