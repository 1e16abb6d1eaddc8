#pragma once

#include "mines/rules/layout.h"

namespace surefoot::mines {

/// The no-guess board of a calendar date, the same on every machine and in every version.
Layout dailyBoard(int year, int month, int day);

} // namespace surefoot::mines
