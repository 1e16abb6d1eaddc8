#pragma once

#include "arcade/page/arcade_page.h"
#include "candy/rules/review.h"

namespace surefoot::candy {

arcade::ReviewWords wordsFor(const Review& review);

} // namespace surefoot::candy
