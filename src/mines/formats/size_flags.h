#pragma once

#include "mines/rules/board_size.h"
#include "runtime/options.h"

namespace surefoot::mines {

/// The values of `--size` and `--start`, if given. They throw as Options does.
std::optional<BoardSize> sizeOption(const Options& options);
std::optional<Point> startOption(const Options& options, Grid grid);

/// `--mines`, for a position that gives no count.
void declareMines(Options& options);
std::optional<int> minesOption(const Options& options);

} // namespace surefoot::mines
