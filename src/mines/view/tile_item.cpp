#include "mines/view/tile_item.h"

#include "mines/view/board_scene.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace surefoot::mines {

TileItem::TileItem(const BoardScene& board, QRect tiles)
    : board_(board),
      tiles_(tiles),
      bounds_(board.geometry().isHex() ? QRectF(tiles).adjusted(-0.1, -0.2, 0.6, 0.2)
                                       : QRectF(tiles)) {
    setFlag(ItemUsesExtendedStyleOption, tiles.size() != QSize(1, 1));
}

void TileItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                     QWidget* /*widget*/) {
    board_.alignToBoard(*painter);
    // Paints one more tile all round, because a shake brings in tiles from beyond the exposed area.
    const QRect exposed = option->exposedRect.toAlignedRect().adjusted(-1, -1, 1, 1);
    board_.tilePainter().paint(*painter, tiles_ & exposed);
}

} // namespace surefoot::mines
