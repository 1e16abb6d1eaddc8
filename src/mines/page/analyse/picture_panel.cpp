#include "mines/page/analyse/picture_panel.h"

#include "mines/view/annotations.h"
#include "widgets/shapes.h"

#include <QPainter>

namespace surefoot::mines {

void PicturePanel::setPicture(const std::optional<SourcePicture>& picture, Grid grid) {
    setVisible(picture.has_value());
    setAccessibleName(tr("The picture that was read"));
    if (picture && picture->jpeg != picture_.jpeg) {
        image_ = QImage::fromData(picture->jpeg, "JPEG");
    }
    picture_ = picture.value_or(picture_);
    grid_ = grid;
    update();
}

void PicturePanel::paintEvent(QPaintEvent* /*event*/) {
    const int margin = scaled(*this, 12);
    const int side = std::max(
        1, std::min((width() - 2 * margin) / grid_.width, (height() - 2 * margin) / grid_.height));
    QRect area(0, 0, side * grid_.width, side * grid_.height);
    area.moveCenter(rect().center());
    QPainter painter(this);
    if (!image_.isNull()) {
        painter.drawImage(area, image_.scaled(area.size() * devicePixelRatio(),
                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    // On the tile's edge, so that it hides nothing of what is in doubt.
    painter.setPen(QPen(kClueColour, std::max(1.5, side / 12.0)));
    for (const int tile : picture_.doubtful) {
        const Point place = grid_.pointOf(tile);
        painter.drawRect(
            QRect(area.topLeft() + QPoint(place.x, place.y) * side, QSize(side, side)));
    }
}

} // namespace surefoot::mines
