#include "presentation/sprites.h"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace surefoot {

QImage renderSvg(const QString& path, int pixels, const QColor& tint) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    if (tint.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), tint);
    }
    return image;
}

void paintSvg(QPainter& painter, const QString& path, QPointF centre, int size,
              const QColor& tint) {
    const int pixels = qRound(size * painter.device()->devicePixelRatio());
    const QString key = QString("icon/%1/%2/%3").arg(path).arg(pixels).arg(tint.rgba());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(renderSvg(path, pixels, tint));
        QPixmapCache::insert(key, pixmap);
    }
    painter.save();
    painter.translate(centre - QPointF(size, size) / 2);
    alignToDevicePixels(painter);
    painter.drawPixmap(0, 0, pixmap);
    painter.restore();
}

void paintIcon(QPainter& painter, const QString& name, QPointF centre, int size,
               const QColor& tint) {
    paintSvg(painter, ":/icons/" + name + ".svg", centre, size, tint);
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int pixels : {32, 128}) {
        icon.addPixmap(QPixmap::fromImage(renderSvg(":/icons/surefoot.svg", pixels)));
    }
    return icon;
}

void alignToDevicePixels(QPainter& painter) {
    const QTransform device = painter.deviceTransform();
    // The bias keeps an origin at exactly half a pixel from rounding one way and then the other.
    const auto snapped = [](double value) { return std::floor(value + 0.501); };
    const auto wanted = QTransform::fromTranslate(snapped(device.dx()), snapped(device.dy()));
    painter.setWorldTransform(wanted * device.inverted(), true);
}

} // namespace surefoot
