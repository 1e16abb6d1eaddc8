#pragma once

#include "records/database.h"

namespace surefoot::records {

/// In the user's data folder.
QString historyPath();

/// A released step never changes: a new need is a new step at the end.
const Migrations& migrations();

/// Reads the whole file, and throws a StoreError if any of it is damaged or missing.
void checkSoundness(Database& database);

} // namespace surefoot::records
