#pragma once

#include "mines/picture/lattice.h"

#include <optional>

namespace surefoot::mines {

/// The lines of the largest grid of square tiles in the picture, of at least 3×3.
std::optional<Lattice> findBoard(const Picture& picture);

} // namespace surefoot::mines
