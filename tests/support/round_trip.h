#pragma once

#include "mines/formats/board_file.h"

namespace surefoot::test {

/// The content keeps the promises of its type, and every format that takes it gives it back.
/// Otherwise it throws std::logic_error, which says what does not hold.
void checkRoundTrips(const mines::BoardFile& content);

} // namespace surefoot::test
