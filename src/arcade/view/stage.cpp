#include "arcade/view/stage.h"

#include "presentation/sprites.h"

#include <QPainter>
#include <QPainterPath>

#include <utility>

namespace surefoot::arcade {

void Stage::setTheme(const Theme& theme) {
    theme_ = theme;
    sprites_.clear();
}

void Stage::setUnit(int pixels) {
    if (std::exchange(unit_, pixels) != pixels) {
        sprites_.clear();
    }
}

QRect Stage::pixelsOf(const QRectF& area) const {
    return {(area.topLeft() * unit_).toPoint(), (area.size() * unit_).toSize()};
}

const QPixmap& Stage::sprite(const QString& name, double size, const QColor& ground) {
    const int pixels = std::max(1, qRound(size * unit_));
    QPixmap& pixmap = sprites_[name + QString::number(pixels) + ground.name()];
    if (pixmap.isNull()) {
        pixmap = QPixmap(pixels, pixels);
        pixmap.fill(ground.isValid() ? ground : Qt::transparent);
        QPainter(&pixmap).drawImage(0, 0, renderSvg(theme_.spritePath(name), pixels));
    }
    return pixmap;
}

const QPixmap& Stage::turned(const QString& name, double size, double degrees) {
    constexpr int kStep = 15;
    const int angle = (qRound(degrees / kStep) * kStep % 360 + 360) % 360;
    const QString key = name + QString::number(size) + '@' + QString::number(angle);
    if (!sprites_.contains(key)) {
        const QPixmap upright = sprite(name, size);
        sprites_[key] = upright.transformed(QTransform().rotate(angle), Qt::SmoothTransformation);
    }
    return sprites_[key];
}

const QPixmap& Stage::stacked(const QList<std::pair<QString, double>>& layers) {
    QString key;
    for (const auto& [name, size] : layers) {
        key += name + QString::number(size) + '+';
    }
    if (!sprites_.contains(key)) {
        QPixmap stack = sprite(layers.first().first, layers.first().second).copy();
        QPainter painter(&stack);
        for (const auto& [name, size] : layers.sliced(1)) {
            const QPixmap& layer = sprite(name, size);
            painter.drawPixmap(stack.rect().center() - layer.rect().center(), layer);
        }
        painter.end();
        sprites_[key] = stack;
    }
    return sprites_[key];
}

void Stage::paintSprite(QPainter& painter, const QPixmap& sprite, QPointF centre, double scale,
                        double degrees) const {
    const QPointF half = QRectF(sprite.rect()).center();
    if (scale == 1 && degrees == 0) {
        painter.drawPixmap((centre * unit_ - half).toPoint(), sprite);
    } else if (scale > 0.02) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(centre * unit_);
        painter.rotate(degrees);
        painter.scale(scale, scale);
        painter.drawPixmap(-half, sprite);
        painter.restore();
    }
}

void Stage::paintPlate(QPainter& painter, const QRectF& area, const QColor& fill) const {
    const double rim = 4 * painter.device()->devicePixelRatio();
    const QRectF inner = pixelsOf(area);
    const QRectF outer = inner.adjusted(-rim, -rim, rim, rim);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 40));
    painter.drawRoundedRect(outer.translated(0, rim), 2 * rim, 2 * rim);
    painter.setBrush(theme_.frame);
    painter.drawRoundedRect(outer, 2 * rim, 2 * rim);
    painter.setBrush(fill);
    painter.drawRoundedRect(inner, rim / 2, rim / 2);
}

void Stage::paintPlate(QPainter& painter, const QPainterPath& shape, const QColor& fill) const {
    const double rim = 4 * painter.device()->devicePixelRatio();
    QPainterPathStroker stroker;
    stroker.setWidth(2 * rim);
    stroker.setJoinStyle(Qt::RoundJoin);
    const QPainterPath frame = stroker.createStroke(shape);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(frame.translated(0, rim), QColor(0, 0, 0, 40));
    painter.fillPath(frame, theme_.frame);
    painter.fillPath(shape, fill);
}

QFont Stage::fontFor(const QString& text, double height, double widest) const {
    QFont font = font_;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(height * unit_)));
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / (widest * unit_);
    font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() / std::max(1.0, excess))));
    return font;
}

void Stage::paintText(QPainter& painter, const QRectF& area, const QString& text, double height,
                      const QColor& colour) const {
    painter.setFont(fontFor(text, height, area.width()));
    painter.setPen(colour);
    painter.drawText(pixelsOf(area), Qt::AlignCenter | Qt::TextDontClip, text);
}

QPixmap Stage::lettering(const QString& text, double height, double widest) const {
    QPainterPath letters;
    letters.addText(0, 0, fontFor(text, height, widest), text);
    const double outline = height * unit_ * 0.13;
    const QRect bounds =
        letters.boundingRect().adjusted(-outline, -outline, outline, outline).toAlignedRect();
    QPixmap pixmap(bounds.size().expandedTo({1, 1}));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.strokePath(letters, QPen(QColor(0x20, 0x18, 0x28), 2 * outline, Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, Qt::white);
    return pixmap;
}

} // namespace surefoot::arcade
