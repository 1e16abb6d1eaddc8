#pragma once

#include "mines/speed/figures.h"
#include "page/records_spec.h"

namespace surefoot::mines {

RecordsSpec recordsSpecOf(const records::Category& current, const QList<Figure>& counters);

} // namespace surefoot::mines
