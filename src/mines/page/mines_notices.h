#pragma once

#include "mines/page/mines_page.h"

namespace surefoot::mines {

/// What the panel should say now. Its offers act on `page`.
Notice noticeFor(MinesPage& page);

} // namespace surefoot::mines
