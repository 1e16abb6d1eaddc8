#pragma once

#include "mines/picture/tile_sample.h"

#include <vector>

namespace surefoot::mines {

/// Tiles that look alike, and so are read alike.
struct TileGroup {
    /// Their mean.
    TileSample look;
    std::vector<int> tiles;
};

/// 1 where two tiles differ by as much as a group allows.
float differenceOf(const TileSample& a, const TileSample& b);

/// The largest first. Empty if there are more kinds than a board could have.
std::vector<TileGroup> groupTiles(const std::vector<TileSample>& samples);

} // namespace surefoot::mines
