#pragma once

#include <QGraphicsItem>

namespace surefoot::mines {

class BoardScene;

/// One tile or, on a large board, a block of them. A tile is one scene unit square at any zoom.
class TileItem : public QGraphicsItem {
public:
    TileItem(const BoardScene& board, QRect tiles);

    QRect tiles() const { return tiles_; }
    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BoardScene& board_;
    QRect tiles_;
    QRectF bounds_;
};

} // namespace surefoot::mines
