#pragma once

#include "mines/formats/community/byte_reader.h"
#include "mines/rules/layout.h"

#include <array>

namespace surefoot::mines {

/// Where a side is one byte. The mines and the 3BV of such a board always fit in two.
constexpr int kLongestByteSide = 255;

/// The community's beginner, intermediate and expert.
constexpr std::array<BoardSize, 3> kStandardSizes{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};

/// What the two bytes of a mine are.
enum class MineOrder { ColumnRow, ColumnRowFromOne, RowColumnFromOne };

// These throw an InputError, through the reader, for a board that cannot be played.

void requireSides(const ByteReader& reader, Grid grid);
void requirePlayable(const ByteReader& reader, const Layout& layout, int mines);
Layout readMineList(ByteReader& reader, BoardSize size, MineOrder order);
/// A byte each for the width and the height, two for the count, and then the list.
Layout readSizeAndMines(ByteReader& reader, MineOrder order = MineOrder::ColumnRow);

} // namespace surefoot::mines
