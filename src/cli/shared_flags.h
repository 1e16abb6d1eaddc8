#pragma once

#include "runtime/options.h"

namespace surefoot::cli {

// The flags that several commands take.
void declareCommon(Options& options);
int threadsOption(const Options& options);
void declareBoards(Options& options);
std::uint64_t seedOption(const Options& options);
void declareEffort(Options& options);
int effortOption(const Options& options);

} // namespace surefoot::cli
