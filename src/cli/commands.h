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
Command campaignCommand();
Command analyzeCommand();
Command hintCommand();
Command autoplayCommand();
Command historyCommand();
Command insightsCommand();
Command backupCommand();
Command importCommand();
Command inspectCommand();
Command reviewCommand();
Command clicksCommand();
Command convertCommand();

} // namespace surefoot::cli
