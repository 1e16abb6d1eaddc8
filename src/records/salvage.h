#pragma once

#include "records/database.h"

namespace surefoot::records {

/// Fills the empty history `into` with all that can be read in a damaged file. Returns how many
/// games are known to be lost. Throws InputError.
qint64 salvage(const QString& damagedFile, Database& into);

} // namespace surefoot::records
