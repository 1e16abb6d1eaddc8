#pragma once

#include "mines/page/mines_page.h"

namespace surefoot::mines {

Status statusOf(MinesPage& page);
/// A bar for each judged move, and a count of each kind.
ReplayMarks marksOf(const MinesModel& model, const ReviewSession& review);

} // namespace surefoot::mines
