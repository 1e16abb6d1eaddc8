#pragma once

#include "records/database.h"

namespace surefoot::records {

/// Writes the history at `historyPath` to `target` as one file, as it is at one moment, and returns
/// how many games that holds. Throws InputError, and then an old `target` stays as it was.
qint64 backUp(const QString& historyPath, const QString& target);

} // namespace surefoot::records
