#pragma once

#include "shell/records/ledger.h"

namespace surefoot {

Ledger minesLedger(const records::Category& current);

} // namespace surefoot
