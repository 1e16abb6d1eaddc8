#pragma once

#include "records/history.h"

namespace surefoot::records {

/// Text as one cell, which a spreadsheet will not take for a formula.
QString csvCell(QString text);

/// Writes the selected games under the names of their columns. Throws an InputError if it
/// cannot, and then leaves any old file as it was.
void exportCsv(Database& database, const Selection& selection, const QString& path);

} // namespace surefoot::records
