#pragma once

#include "page/records_spec.h"

namespace surefoot::mines {

RecordsSpec recordsSpecOf(const records::Category& current);

} // namespace surefoot::mines
