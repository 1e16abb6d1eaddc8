#pragma once

#include "page/game_descriptor.h"

namespace surefoot::mines {

/// The flags of `surefoot` that choose a board, and the file that it opens.
class MinesFlags {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesFlags)

public:
    static void declare(Options& options);
    static void read(const Options& options, Launch& launch);
};

} // namespace surefoot::mines
