#include "cli/shared_flags.h"

#include "mines/player/player.h"

#include <QRandomGenerator>
#include <QThread>

#include <limits>

namespace surefoot::cli {
namespace {

class SharedFlags {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::SharedFlags)
};

} // namespace

void declareCommon(Options& options) {
    options.add("json", SharedFlags::tr("Print one JSON object a line."));
    options.add("threads", SharedFlags::tr("How many cores to use. The default is all."), "N");
}

int threadsOption(const Options& options) {
    return static_cast<int>(
        options.number("threads", 1, 1024).value_or(QThread::idealThreadCount()));
}

void declareBoards(Options& options) {
    options.add("size", SharedFlags::tr("The board, such as 30x16/99."), "WxH/MINES");
    options.add("seed", SharedFlags::tr("The same seed gives the same boards."), "N");
}

std::uint64_t seedOption(const Options& options) {
    return options.number("seed", 0, std::numeric_limits<std::uint64_t>::max())
        .value_or(QRandomGenerator::system()->generate64());
}

void declareEffort(Options& options) {
    options.add("effort",
                SharedFlags::tr("How hard to think about a guess, from 0 (just the lowest chance) "
                                "to %1. The default is %2.")
                    .arg(mines::kMostEffort)
                    .arg(mines::kDefaultEffort),
                "N");
}

int effortOption(const Options& options) {
    return static_cast<int>(
        options.number("effort", 0, mines::kMostEffort).value_or(mines::kDefaultEffort));
}

} // namespace surefoot::cli
