#pragma once

#include "mines/rules/board_size.h"
#include "runtime/options.h"

namespace surefoot::mines {

/// The values of `--size` and `--start`, if given. They throw as Options does.
std::optional<BoardSize> sizeOption(const Options& options, std::optional<GridKind> kind = {});
std::optional<Point> startOption(const Options& options, Grid grid);

void declareGrid(Options& options);
std::optional<GridKind> gridOption(const Options& options);

/// `--mines`, for a position that gives no count.
void declareMines(Options& options);
std::optional<int> minesOption(const Options& options);

} // namespace surefoot::mines
