#pragma once

#include <QDateTime>

namespace surefoot::mines {

/// The first date in `text` that is written as Arbiter does, `17.4.2018.19:45:57`, or as ISO 8601.
/// Neither names a time zone, so it is taken as local. Invalid if there is none.
QDateTime dateIn(const QString& text);

} // namespace surefoot::mines
