#pragma once

#include <QIODevice>
#include <QVariantList>

#include <functional>

namespace surefoot::records {

/// Finds the rows in the pages of an SQLite file, where SQLite itself stops at the first damage.
/// It needs no header, schema or index, so it cannot tell which table a row is of. Values are
/// null, integers, text or blobs; a row with any other is passed over. A column that holds the
/// row's id is null.
void forEachRowInPages(QIODevice& file,
                       const std::function<void(qint64 id, const QVariantList& values)>& visit);

} // namespace surefoot::records
