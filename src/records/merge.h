#pragma once

#include "records/database.h"

namespace surefoot::records {

/// In games.
struct Merged {
    /// New, or further along than they were.
    qint64 imported = 0;
    /// Those of the imported that came without their replay.
    qint64 withoutReplay = 0;
    qint64 duplicates = 0;
};

/// Adds one history's games, links, dailies and achievements to another, within a transaction of
/// the caller's. A second time it adds nothing. A game that `isInPlay` is never overwritten.
Merged merge(Database& from, Database& into, const std::function<bool(qint64 id)>& isInPlay);

} // namespace surefoot::records
