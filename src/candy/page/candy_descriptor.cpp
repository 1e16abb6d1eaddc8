#include "candy/page/candy_descriptor.h"

#include "candy/page/candy_page.h"
#include "candy/page/candy_settings.h"
#include "candy/view/tray_painter.h"

#include <QPainter>

namespace surefoot::candy {
namespace {

constexpr auto kCandyKey = "candy";

/// A digit stands for that fruit, `*` for candy, `-`, `+` and `@` for the specials, `#` for a
/// crate, and `a` to `c` for finished candy.
QPixmap trayPicture(const QString& rows, const Theme& theme, double pixelRatio,
                    bool showsSwap = false) {
    const GuidePicture frame(rows, theme, pixelRatio);
    arcade::Stage stage;
    stage.setTheme(theme);
    stage.setUnit(frame.side());
    return frame.paint([&](QPainter& painter, QChar symbol, Point tile) {
        const QRect square(QPoint(tile.x, tile.y) * frame.side(), QSize(1, 1) * frame.side());
        const QString name = symbol.isDigit()
                                 ? "fruit-" + QString(symbol)
                                 : "sweet-" + QString::number(symbol.unicode() - 'a' + 1);
        painter.fillRect(square, theme.open);
        const QMap<QChar, Item> items{{'*', candyOf(0)},
                                      {'-', candyOf(1, Special::Striped)},
                                      {'+', candyOf(4, Special::Starred)},
                                      {'@', candyOf(3, Special::Rainbow)},
                                      {'#', kCrate}};
        painter.drawPixmap(square, items.contains(symbol) ? spriteOf(stage, items[symbol], 1)
                                                          : stage.sprite(name));
        if (showsSwap && tile == Point{2, 1}) {
            painter.save();
            TrayPainter(stage, painter)
                .paintSwapArrow({kTrayGrid.indexOf({1, 1}), kTrayGrid.indexOf(tile)});
            painter.restore();
        }
    });
}

class CandyTexts {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::CandyTexts)

public:
    static QList<surefoot::Command> commands() {
        using namespace Qt;
        using enum surefoot::Command::Kind;
        return {
            {"candy.left", tr("Move left"), {Key_Left}, BoardKey},
            {"candy.right", tr("Move right"), {Key_Right}, BoardKey},
            {"candy.up", tr("Move up"), {Key_Up}, BoardKey},
            {"candy.down", tr("Move down"), {Key_Down}, BoardKey},
            {"candy.pick", tr("Pick or crush"), {Key_Space, Key_Return}, BoardMove},
            {"candy.read", tr("Read out the neighbours"), {Key_N}, BoardKey},
            {kChooseLevel, tr("&Level"), {}, List, Menu::Play, 11},
            {kUndoMove, tr("&Undo"), {CTRL | Key_Z}, Action, Menu::Coach, 4, "undo", tr("Undo")}};
    }

    static Guide guide(const Theme& theme, const KeyMap& keys, double pixelRatio) {
        const auto named = [&](const QStringList& commands) { return keyNames(keys, commands); };
        return {{{trayPicture("35264/12146/15351", theme, pixelRatio, true),
                  tr("Swap two fruits that lie side by side, so that three or more of a kind "
                     "touch. Any shape counts.")},
                 {trayPicture("35264/**246/*5351", theme, pixelRatio),
                  tr("They turn into candy where they stand. Nothing falls yet, so you can add "
                     "more candy beside it.")},
                 {trayPicture("3b2c4/a**46/***51", theme, pixelRatio),
                  tr("Tap candy to crush all that is joined to it into the box. Waiting pays a "
                     "larger bonus, but crowds the tray.")},
                 {trayPicture("35264/-1+6@/1#3#1", theme, pixelRatio),
                  tr("Groups of four, five and six make specials, which take a row, a cross, or "
                     "all of one fruit. A crate breaks beside a crush.")}},
                {{{}, tr("Keyboard"), tr("Mouse or touch")},
                 {tr("Move"), named({"candy.left", "candy.up", "candy.down", "candy.right"})},
                 {tr("Swap"), named({"candy.pick", "candy.right"}), tr("Drag, or tap both fruits")},
                 {tr("Crush"), named({"candy.pick"}), tr("Tap the candy")},
                 {tr("Hint"), named({command::kHint})}}};
    }
};

// Takes Minesweeper's flag for its own three levels.
void readCandyFlags(const Options& options, Launch& launch) {
    if (launch.game == kCandyKey) {
        launch.settings = launch.settings.with(
            kDifficulty,
            options.choice("level", kDifficultyKeys).value_or(launch.settings[kDifficulty]));
    }
}

} // namespace

GameDescriptor descriptor() {
    return {
        .key = kCandyKey,
        .glyph = "candy",
        .title = CandyPage::title,
        .makePage = [](const PageContext& context) { return std::make_unique<CandyPage>(context); },
        .commands = CandyTexts::commands,
        .guide = CandyTexts::guide,
        .readFlags = readCandyFlags};
}

} // namespace surefoot::candy
