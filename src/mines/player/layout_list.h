#pragma once

#include "mines/solver/layout_counter.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace surefoot::mines {

/// A bit for each tile of a LayoutList.
using TileBits = std::uint64_t;

/// Every way to lay mines on a few tiles that no other unknown tile touches.
struct LayoutList {
    static constexpr std::size_t kMostTiles = 64;

    std::vector<Cell> cells;
    /// For each tile, those that it touches.
    std::vector<TileBits> neighbours;
    std::vector<TileBits> layouts;
};

/// The layouts of the whole board, which `parts` chart. Empty if there are too many, or too many
/// unknown tiles.
std::optional<LayoutList> listBoard(const Knowledge& knowledge, std::span<const ChartedPart> parts,
                                    std::size_t mostLayouts);

/// The same for a part that is a game of its own: it touches no other unknown tile, and always
/// holds the same number of mines. Empty for any other part.
std::optional<LayoutList> listEnclosed(const Knowledge& knowledge, const ChartedPart& charted,
                                       std::size_t mostLayouts);

} // namespace surefoot::mines
