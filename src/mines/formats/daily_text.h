#pragma once

#include "mines/speed/game_progress.h"

#include <QString>

namespace surefoot::mines {

/// A square for each tenth of the safe tiles: green, yellow or red by how long it took against the
/// game's own pace, a burst where it was lost, and white past that. It tells no tile.
QString paceSquares(const GameProgress& progress);

} // namespace surefoot::mines
