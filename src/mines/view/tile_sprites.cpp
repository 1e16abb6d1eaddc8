#include "mines/view/tile_sprites.h"

#include "mines/view/hexagon_art.h"
#include "presentation/sprites.h"

#include <QPainter>

namespace surefoot::mines {
namespace {

constexpr int kSecondSquare = 1;
constexpr int kWithDetail = 2;
constexpr int kFlowerKinds = 3;
constexpr double kFaintOpacity = 0.36;

int figureVariant(TileLook look, Point place) {
    return look.figure == TileFigure::Flower ? static_cast<int>(scatter(place) / 7 % kFlowerKinds)
                                             : look.number;
}

int figureKey(TileLook look, Point place) {
    return static_cast<int>(look.figure) << 4 | figureVariant(look, place);
}

} // namespace

void TileSprites::setTheme(const Theme& theme) {
    theme_ = theme;
    setPixels(std::exchange(pixels_, -1));
}

void TileSprites::setPixels(int pixels) {
    if (std::exchange(pixels_, pixels) != pixels) {
        tiles_.clear();
        figures_.clear();
        art_.clear();
    }
}

void TileSprites::setGeometry(BoardGeometry geometry) {
    if (std::exchange(geometry_, geometry).isHex() != geometry.isHex()) {
        tiles_.clear();
    }
}

QPixmap TileSprites::tile(TileLook look, Point place) {
    if (look.ground == Ground::Blasted && theme_.mineBackdrops.isEmpty()) {
        look.ground = Ground::Open;
    }
    const int variant = groundVariant(look.ground, place);
    QPixmap& cached =
        tiles_[static_cast<int>(look.numberState) << 20 | static_cast<int>(look.ground) << 16 |
               variant << 8 | figureKey(look, place)];
    if (cached.isNull()) {
        const bool isHex = geometry_.isHex();
        QImage image(QSize(pixels_, pixels_).grownBy(overhang()),
                     isHex ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        image.fill(isHex ? Qt::transparent
                         : (look.ground == Ground::Blasted ? blastColour(place) : theme_.open));
        QPainter painter(&image);
        painter.translate(overhang().left(), overhang().top());
        if (isHex) {
            paintHexagon(painter, QRect(0, 0, pixels_, pixels_), look.ground, variant,
                         blastColour(place), theme_);
        } else if (look.ground != Ground::Blasted) {
            painter.drawImage(0, 0, art(groundName(look.ground, variant)));
        }
        if (look.numberState == NumberState::TooManyFlags) {
            paintOverflagged(painter, look.number);
        } else {
            painter.setOpacity(look.numberState == NumberState::Finished ? kFaintOpacity : 1);
            painter.drawPixmap(0, 0, figure(look, place));
        }
        painter.end();
        cached = QPixmap::fromImage(std::move(image));
    }
    return cached;
}

// Draws the number on an octagon, like a stop sign, so that it stands out without colour too.
void TileSprites::paintOverflagged(QPainter& painter, int number) {
    const double near = pixels_ * 0.06;
    const double cut = pixels_ * 0.32;
    const double far = pixels_ - near;
    const double farCut = pixels_ - cut;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme_.panel, pixels_ / 24.0));
    painter.setBrush(theme_.loss);
    painter.drawPolygon(QPolygonF{{cut, near},
                                  {farCut, near},
                                  {far, cut},
                                  {far, farCut},
                                  {farCut, far},
                                  {cut, far},
                                  {near, farCut},
                                  {near, cut}});
    const int inset = pixels_ / 12;
    painter.drawImage(inset, inset,
                      renderSvg(theme_.spritePath("digit-" + QString::number(number)),
                                pixels_ - 2 * inset, theme_.panel));
}

QPixmap TileSprites::figure(TileLook look, Point place) {
    QPixmap& cached = figures_[figureKey(look, place)];
    if (!cached.isNull()) {
        return cached;
    }
    QImage image;
    switch (look.figure) {
    case TileFigure::None:
        return {};
    case TileFigure::Number:
        image = art("digit-" + QString::number(look.number), theme_.numbers[look.number - 1]);
        break;
    case TileFigure::Flag:
        image = art("flag");
        break;
    case TileFigure::Question:
        image = art("question");
        break;
    case TileFigure::Start:
        image = art("start");
        break;
    case TileFigure::Mine:
        image = art("mine");
        break;
    case TileFigure::WrongFlag:
        image = art("wrong-flag");
        break;
    case TileFigure::Flower:
        image = art("flower-" + QString::number(figureVariant(look, place) + 1));
        break;
    }
    cached = QPixmap::fromImage(std::move(image));
    return cached;
}

QRgb TileSprites::flatColour(TileLook look, Point place) const {
    switch (look.figure) {
    case TileFigure::Number: {
        // The average of the two, channel by channel.
        const auto half = [](const QColor& colour) { return (colour.rgb() >> 1) & 0x7f7f7f; };
        return 0xff000000 | (half(theme_.open) + half(theme_.numbers[look.number - 1]));
    }
    case TileFigure::Flag:
    case TileFigure::WrongFlag:
    case TileFigure::Start:
        return theme_.flag.rgb();
    case TileFigure::Mine:
    case TileFigure::Flower:
        return blastColour(place).rgb();
    case TileFigure::None:
    case TileFigure::Question:
        break;
    }
    return (look.isRaised() ? theme_.closed : theme_.open).rgb();
}

QColor TileSprites::blastColour(Point place) const {
    const QList<QColor>& colours =
        theme_.mineBackdrops.isEmpty() ? theme_.confetti : theme_.mineBackdrops;
    return colours[scatter(place) % colours.size()];
}

int TileSprites::groundVariant(Ground ground, Point place) const {
    if (ground == Ground::Blasted) {
        return static_cast<int>(scatter(place) % theme_.mineBackdrops.size());
    }
    if (ground == Ground::Closed || ground == Ground::Open) {
        if (geometry_.isHex()) {
            return (place.x + 2 * (place.y % 2)) % 3;
        }
        return ((place.x + place.y) % 2 != 0 ? kSecondSquare : 0) |
               (scatter(place) % 6 == 0 ? kWithDetail : 0);
    }
    return 0;
}

QString TileSprites::groundName(Ground ground, int variant) const {
    if (ground == Ground::Pressed || ground == Ground::Hit) {
        return ground == Ground::Hit ? "hit" : "pressed";
    }
    // A theme need not have a second checker square, or details.
    const auto has = [this](const QString& name) { return !theme_.spritePath(name).isEmpty(); };
    QString name = ground == Ground::Open ? "open-" : "closed-";
    name += (variant & kSecondSquare) != 0 && has(name + 'b') ? 'b' : 'a';
    return (variant & kWithDetail) != 0 && has(name + '2') ? name + '2' : name;
}

QImage TileSprites::art(const QString& name, const QColor& tint) {
    QImage& cached = art_[name];
    if (cached.isNull()) {
        cached = renderSvg(theme_.spritePath(name), pixels_, tint);
    }
    return cached;
}

} // namespace surefoot::mines
