#pragma once

#include "shell/mines/mines_page.h"
#include "shell/widgets/banner.h"

namespace surefoot {

/// What the banner should say now. Its offers act on `page`.
Notice noticeFor(MinesPage& page);

} // namespace surefoot
