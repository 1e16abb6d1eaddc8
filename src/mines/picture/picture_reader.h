#pragma once

#include "mines/picture/picture.h"
#include "mines/rules/position.h"

#include <optional>

namespace surefoot::mines {

struct PictureReading {
    Position position;
    /// Where the board lies in the picture.
    Square area;
    /// For each tile, a number that it shares with those that look the same.
    std::vector<int> looks;
    std::vector<int> doubtful;
};

/// Reads a screenshot of any skin with square tiles. Empty if it shows no board.
/// It gives `mines` to the position, and makes no other use of it.
std::optional<PictureReading> readPicture(const Picture& picture, int mines);

} // namespace surefoot::mines
