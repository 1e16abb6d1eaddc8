#pragma once

#include "mines/coach/hint.h"

#include <string>

namespace surefoot::mines {

/// The name that players have for a hint of two numbers, such as "1-2-1", or nothing. As usual,
/// the name counts what each number still needs after its flags.
std::string patternOf(const Hint& hint, const Position& position);

} // namespace surefoot::mines
