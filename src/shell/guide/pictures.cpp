#include "shell/guide/pictures.h"

#include "arcade/view/stage.h"
#include "blocks/view/well_painter.h"
#include "candy/view/tray_painter.h"
#include "mines/view/tile_sprites.h"

#include <QPainter>

namespace surefoot {
namespace {

// Rows are joined by slashes. Minesweeper: numbers, `.` covered, `F` flag. Blocks: a shape's
// letter, in lower case for its ghost. Candy: a fruit's number, `*` candy, and `a` to `c` finished
// candy.
constexpr const char* kPictures[3][3] = {
    {"0001./0112./01F../01...", "0001./0112./01F2./011..", "00000/00000/11211/.F.F."},
    {"...TTT.../....T..../........./........./L..tttSOO/LLLZtSSOO",
     "........./OO......./OOSSTTZJI/JSSOOTZZI/JJJOOLSZI/LLLZZLSSI",
     "........./........./J......../JJJS...../LLSTTTZOO/LZSSTZZOO"},
    {"35264/12146/15351", "35264/**246/*5351", "3b2c4/a**46/***51"},
};

void paintMinesTile(QPainter& painter, mines::TileSprites& sprites, QChar symbol, Point tile) {
    using namespace mines;
    TileLook look{Ground::Closed, symbol == 'F' ? Figure::Flag : Figure::None};
    if (symbol.isDigit()) {
        look = {Ground::Open, symbol == '0' ? Figure::None : Figure::Number,
                static_cast<std::uint8_t>(symbol.digitValue())};
    }
    painter.drawPixmap(sprites.squareOf(tile), sprites.tile(look, tile));
}

void paintBlocksTile(QPainter& painter, arcade::Stage& stage, QChar symbol, const QRect& square) {
    painter.setOpacity(1);
    painter.fillRect(square, stage.theme().well);
    if (const qsizetype shape = QString("IJLOSTZ").indexOf(symbol.toUpper()); shape >= 0) {
        painter.setOpacity(symbol.isLower() ? 0.45 : 1);
        painter.drawPixmap(square,
                           stage.sprite("block", 1, colourOf(static_cast<blocks::Shape>(shape))));
    }
}

void paintCandyTile(QPainter& painter, arcade::Stage& stage, QChar symbol, const QRect& square) {
    const QString name = symbol.isDigit() ? "fruit-" + QString(symbol)
                                          : "sweet-" + QString::number(symbol.unicode() - 'a' + 1);
    painter.fillRect(square, stage.theme().open);
    painter.drawPixmap(square, stage.sprite(symbol == '*' ? "unfinished" : name));
}

} // namespace

QPixmap guidePicture(GameKind game, int step, const Theme& theme, double pixelRatio) {
    const QStringList rows = QString(kPictures[static_cast<int>(game)][step]).split('/');
    const Grid grid{static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
    const int side = qRound(pixelRatio * 126 / grid.height);
    const int rim = qRound(3 * pixelRatio);
    mines::TileSprites sprites;
    sprites.setTheme(theme);
    sprites.setPixels(side);
    arcade::Stage stage;
    stage.setTheme(theme);
    stage.setUnit(side);

    QPixmap picture(grid.width * side + 2 * rim, grid.height * side + 2 * rim);
    picture.fill(theme.frame);
    QPainter painter(&picture);
    painter.translate(rim, rim);
    for (int index = 0; index < grid.tileCount(); ++index) {
        const Point tile = grid.pointOf(index);
        const QChar symbol = rows[tile.y][tile.x];
        if (game == GameKind::Mines) {
            paintMinesTile(painter, sprites, symbol, tile);
        } else {
            (game == GameKind::Blocks ? paintBlocksTile : paintCandyTile)(painter, stage, symbol,
                                                                          sprites.squareOf(tile));
        }
    }
    if (game == GameKind::Candy && step == 0) {
        candy::TrayPainter(stage, painter)
            .paintSwapArrow({candy::kTrayGrid.indexOf({1, 1}), candy::kTrayGrid.indexOf({2, 1})});
    }
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace surefoot
