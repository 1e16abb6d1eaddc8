#include "mines/formats/community/mine_list.h"

#include "mines/formats/community/faults.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/size_text.h"

namespace surefoot::mines {

void requireSides(const ByteReader& reader, Grid grid) {
    if (grid.tileCount() == 0) {
        throw reader.error(wrongSides(QString::number(grid.width), QString::number(grid.height),
                                      kLongestByteSide));
    }
}

void requirePlayable(const ByteReader& reader, const Layout& layout, int mines) {
    if (const std::optional<QString> fault = faultOf(layout, mines)) {
        throw reader.error(*fault);
    }
}

Layout readMineList(ByteReader& reader, BoardSize size, MineOrder order) {
    Layout layout(size.grid);
    const int origin = order == MineOrder::ColumnRow ? 0 : 1;
    for (int mine = 0; mine < size.mines; ++mine) {
        const int pair = reader.u16();
        Point tile{pair / 256 - origin, pair % 256 - origin};
        if (order == MineOrder::RowColumnFromOne) {
            std::swap(tile.x, tile.y);
        }
        if (!size.grid.contains(tile) || layout.hasMine(size.grid.indexOf(tile))) {
            throw reader.error(Fault::misplacedMine(tile));
        }
        layout.setMine(size.grid.indexOf(tile), true);
    }
    requirePlayable(reader, layout, size.mines);
    return layout;
}

Layout readSizeAndMines(ByteReader& reader, MineOrder order) {
    const Grid grid{reader.u8(), reader.u8()};
    requireSides(reader, grid);
    return readMineList(reader, {grid, reader.u16()}, order);
}

} // namespace surefoot::mines
