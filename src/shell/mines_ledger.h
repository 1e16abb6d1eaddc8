#pragma once

#include "mines/model/mines_model.h"
#include "shell/records/ledger.h"

namespace surefoot {

Ledger minesLedger(const mines::MinesModel& model);

} // namespace surefoot
