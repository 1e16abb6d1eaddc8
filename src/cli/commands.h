#pragma once

#include "runtime/options.h"

#include <QString>

#include <functional>

namespace surefoot::cli {

struct Command {
    QString name;
    QString summary;
    /// Adds the command's own flags and operands.
    std::function<void(Options&)> declare;
    /// Throws InputError.
    std::function<void(const Options&)> run;
};

Command generateCommand();

/// The values of the flags that several commands take.
int threadsOption(const Options& options);
std::uint64_t seedOption(const Options& options);

} // namespace surefoot::cli
