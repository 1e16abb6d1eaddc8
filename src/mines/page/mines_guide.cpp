#include "mines/page/mines_guide.h"

#include "mines/view/tile_sprites.h"

#include <QPainter>

namespace surefoot::mines {

Guide MinesGuide::make(const Theme& theme, const KeyMap& keys, double pixelRatio) {
    // Numbers, `.` for a covered tile and `F` for a flag.
    const auto picture = [&](const QString& rows) {
        const GuidePicture frame(rows, theme, pixelRatio);
        TileSprites sprites;
        sprites.setTheme(theme);
        sprites.setPixels(frame.side());
        return frame.paint([&](QPainter& painter, QChar symbol, Point tile) {
            const TileLook covered{Ground::Closed,
                                   symbol == 'F' ? TileFigure::Flag : TileFigure::None};
            painter.drawPixmap(
                sprites.squareOf(tile),
                sprites.tile(symbol.isDigit() ? openLook(symbol.digitValue()) : covered, tile));
        });
    };
    const auto named = [&](const QStringList& commands) { return keyNames(keys, commands); };
    return {
        {{picture("0001./0112./01F../01..."),
          tr("Open every tile that hides no mine. A number tells how many of the eight tiles "
             "around it are mines. Flag the mines that you are sure of.")},
         {picture("0001./0112./01F2./011.."),
          tr("Once a number has as many flags around it as it shows, chord on it to open all its "
             "other neighbours at once.")},
         {picture("00000/00000/11211/.F.F."),
          tr("In No guessing mode there is always a tile that you can prove safe. If you are "
             "stuck, look along the whole edge, and count the mines that are left.")}},
        {{{}, tr("Mouse"), tr("Keyboard"), tr("Touch")},
         {tr("Dig"), tr("Left click"), named({"mines.dig"}), tr("Tap")},
         {tr("Flag"), tr("Right click, or Ctrl+click"), named({"mines.flag"}),
          tr("Hold, or tap with two fingers")},
         {tr("Chord"), tr("Click the number"), named({"mines.dig"}), tr("Tap the number")},
         {tr("Move"), tr("Wheel, or middle drag"),
          named({"mines.left", "mines.up", "mines.down", "mines.right"}), tr("Drag")},
         {tr("Zoom"), tr("Ctrl+wheel"), named({"mines.zoom-in", "mines.zoom-out"}), tr("Pinch")},
         {tr("Hint"), {}, named({"all.hint"})},
         {tr("Odds"), {}, named({"mines.odds"})},
         {tr("Undo"), {}, named({"mines.undo"})}}};
}

} // namespace surefoot::mines
