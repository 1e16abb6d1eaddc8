#include "support/drawn_picture.h"

#include "mines/rules/game.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

namespace surefoot::test {
namespace {

using namespace mines;

enum class Style { Bevels, Gaps, Lines, Checker, Unlined, Shaded };

struct Skin {
    explicit Skin(Random& random) : style(static_cast<Style>(random.below(6))) {
        const bool isDark = random.below(3) == 0;
        const auto grey = [&](int least, int most) {
            const int value = least + random.below(most - least);
            return QColor::fromHsl(random.below(360), random.below(90),
                                   isDark ? 265 - value : value);
        };
        window = grey(205, 245);
        open = grey(190, 235);
        covered = style == Style::Bevels && random.below(2) == 0 ? open : grey(110, 155);
        const bool isPlain = random.below(4) == 0;
        const int turn = random.below(2) == 0 ? 0 : random.below(360);
        for (const int hue : {235, 120, 0, 265, 20, 180, 50, 300}) {
            inks << QColor::fromHsl((hue + turn) % 360, isPlain ? 0 : 220, isDark ? 190 : 70);
        }
        font.setFamily(QStringList{"DejaVu Sans", "DejaVu Sans Mono", "DejaVu Serif",
                                   "Noto Sans CJK JP"}[random.below(4)]);
        font.setBold(random.below(4) != 0);
        digitSize = random.between(0.62, 0.86);
        flagWay = random.below(2) == 0 ? 1 : -1;
    }

    Style style;
    QColor window;
    QColor open;
    QColor covered;
    QList<QColor> inks;
    QFont font;
    double digitSize = 0;
    int flagWay = 1;
};

/// In a square of side 1.
void drawGround(QPainter& painter, const Skin& skin, bool isOpen, bool isOdd, double pixel) {
    const QColor colour = isOpen ? skin.open : skin.covered;
    const QRectF whole(0, 0, 1, 1);
    painter.setPen(Qt::NoPen);
    if (skin.style == Style::Gaps || (skin.style == Style::Unlined && !isOpen)) {
        painter.fillRect(whole, skin.style == Style::Gaps ? skin.window : skin.open);
        painter.setBrush(colour);
        painter.drawRoundedRect(whole.adjusted(0.05, 0.05, -0.05, -0.05), 0.1, 0.1);
    } else if (skin.style == Style::Bevels && !isOpen) {
        painter.fillRect(whole, colour.darker(160));
        painter.setBrush(QColor::fromHsl(0, 0, std::min(255, colour.lightness() + 55)));
        painter.drawPolygon(QPolygonF{{0, 0}, {1, 0}, {0, 1}});
        painter.fillRect(whole.adjusted(0.12, 0.12, -0.12, -0.12), colour);
    } else if (skin.style == Style::Checker || skin.style == Style::Unlined) {
        painter.fillRect(whole,
                         skin.style == Style::Checker && isOdd ? colour.darker(112) : colour);
    } else {
        QLinearGradient shade(0, 0, 0, 1);
        shade.setStops({{0, colour}, {1, colour.darker(skin.style == Style::Shaded ? 118 : 100)}});
        painter.fillRect(whole, colour.darker(160));
        painter.fillRect(whole.adjusted(pixel, pixel, 0, 0), shade);
    }
}

void drawFigure(QPainter& painter, const Skin& skin, const Position& position, int tile) {
    painter.translate(0.5, 0.5);
    if (position.isFlagged(tile)) {
        painter.scale(skin.flagWay, 1);
        painter.fillRect(QRectF(-0.14, -0.3, 0.07, 0.6), skin.inks[6].darker(200));
        painter.fillRect(QRectF(-0.25, 0.22, 0.4, 0.08), skin.inks[6].darker(200));
        painter.setBrush(QColor(235, 30, 20));
        painter.drawPolygon(QPolygonF{{-0.1, -0.3}, {0.28, -0.12}, {-0.1, 0.06}});
    } else if (position.isOpen(tile) && position.number(tile) > 0) {
        QFont font = skin.font;
        font.setPixelSize(100);
        QPainterPath digit;
        digit.addText(0, 0, font, QString::number(position.number(tile)));
        painter.scale(skin.digitSize / 100, skin.digitSize / 100);
        painter.fillPath(digit.translated(-digit.boundingRect().center()),
                         skin.inks[position.number(tile) - 1]);
    }
}

} // namespace

Position positionInPlay(BoardSize size, Random& random) {
    Game game(randomLayout(size, size.grid.centre(), FirstClick::Opening, random));
    game.apply({Action::Dig, size.grid.centre()});
    const int wanted = (size.grid.tileCount() - size.mines) * (15 + random.below(60)) / 100;
    while (game.openedCount() < wanted) {
        const int tile = random.below(size.grid.tileCount());
        bool isAtEdge = false;
        size.grid.forEachNeighbour(
            tile, [&](int other) { isAtEdge = isAtEdge || game.position().isOpen(other); });
        if (isAtEdge && (!game.layout()->hasMine(tile) || random.below(6) == 0)) {
            game.apply({game.layout()->hasMine(tile) ? Action::Flag : Action::Dig,
                        size.grid.pointOf(tile)});
        }
    }
    return game.position();
}

QImage drawPicture(const Position& position, int tile, Random& random) {
    const Skin skin(random);
    const Grid grid = position.grid();
    const QRect board(60 + random.below(120), 130 + random.below(60), grid.width * tile,
                      grid.height * tile);
    QImage image(board.right() + 60 + random.below(120), board.bottom() + 70, QImage::Format_RGB32);
    QPainter painter(&image);
    QLinearGradient desktop(0, 0, image.width(), image.height());
    desktop.setStops({{0, QColor::fromHsl(random.below(360), 150, 60)}, {1, Qt::darkCyan}});
    painter.fillRect(image.rect(), desktop);
    const int border = 8 + random.below(30);
    const QRect window = board.adjusted(-border, -100, border, border);
    painter.fillRect(window, skin.window);
    painter.fillRect(window.adjusted(0, 0, 0, 28 - window.height()), QColor(40, 70, 140));
    painter.setPen(Qt::gray);
    painter.drawText(window.adjusted(8, 6, 0, 0), "Mines 99\n\nGame   Options   Help     123  045");
    painter.fillRect(board.adjusted(-2, -2, 2, 2), Qt::gray);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < grid.tileCount(); ++index) {
        const Point place = grid.pointOf(index);
        painter.setTransform({1.0 * tile, 0, 0, 1.0 * tile, 1.0 * board.x() + place.x * tile,
                              1.0 * board.y() + place.y * tile});
        drawGround(painter, skin, position.isOpen(index), (place.x + place.y) % 2 != 0, 1.0 / tile);
        drawFigure(painter, skin, position, index);
    }
    return image;
}

QByteArray bytesOf(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace surefoot::test
