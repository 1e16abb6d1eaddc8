#pragma once

#include "runtime/options.h"

namespace surefoot::cli {

/// The flags of `generate` that are for puzzles, and what it does with them.
void declarePuzzles(Options& options);
void generatePuzzles(const Options& options);

} // namespace surefoot::cli
