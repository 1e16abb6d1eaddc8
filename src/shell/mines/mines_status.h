#pragma once

#include "shell/mines/mines_page.h"

namespace surefoot {

Status statusOf(MinesPage& page);
/// A bar for each judged move, and a count of each kind.
ReplayMarks marksOf(const mines::MinesModel& model, const mines::ReviewSession& review);

} // namespace surefoot
