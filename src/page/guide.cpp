#include "page/guide.h"

#include <QPainter>

namespace surefoot {

QString keyNames(const KeyMap& keys, const QStringList& commands) {
    QStringList names;
    for (const QString& command : commands) {
        names << keyName(keys[command]);
    }
    return names.join("  ");
}

GuidePicture::GuidePicture(const QString& rows, const Theme& theme, double pixelRatio)
    : rows_(rows.split('/')),
      frame_(theme.frame),
      pixelRatio_(pixelRatio),
      side_(qRound(pixelRatio * 120 / static_cast<double>(rows_.size()))) {}

QPixmap GuidePicture::paint(const std::function<void(QPainter&, QChar, Point)>& paintTile) const {
    const Grid grid{static_cast<int>(rows_.first().size()), static_cast<int>(rows_.size())};
    const int rim = qRound(3 * pixelRatio_);
    QPixmap picture(grid.width * side_ + 2 * rim, grid.height * side_ + 2 * rim);
    picture.fill(frame_);
    QPainter painter(&picture);
    painter.translate(rim, rim);
    for (int index = 0; index < grid.tileCount(); ++index) {
        const Point tile = grid.pointOf(index);
        paintTile(painter, rows_[tile.y][tile.x], tile);
    }
    painter.end();
    picture.setDevicePixelRatio(pixelRatio_);
    return picture;
}

} // namespace surefoot
