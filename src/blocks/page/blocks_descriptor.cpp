#include "blocks/page/blocks_descriptor.h"

#include "blocks/page/blocks_page.h"
#include "blocks/page/blocks_settings.h"
#include "blocks/view/well_painter.h"
#include "ui_blocks_settings.h"

#include <QPainter>

namespace surefoot::blocks {
namespace {

class BlocksTab : public FormTab<Ui::BlocksSettings> {
public:
    explicit BlocksTab(SettingsForm& form) : FormTab(form) {
        bind(ui.firstLevel, kFirstLevel);
        bind(ui.repeatDelay, kRepeatDelay);
        bind(ui.repeatInterval, kRepeatInterval);
        bind(ui.softDropFactor, kSoftDropFactor);
    }

    void editLevel() override {
        ui.firstLevel->setFocus();
        ui.firstLevel->selectAll();
    }
};

/// A shape's letter stands for its block, and in lower case for its ghost.
QPixmap wellPicture(const QString& rows, const Theme& theme, double pixelRatio) {
    const GuidePicture frame(rows, theme, pixelRatio);
    arcade::Stage stage;
    stage.setTheme(theme);
    stage.setUnit(frame.side());
    return frame.paint([&](QPainter& painter, QChar symbol, Point tile) {
        using enum Shape;
        const QMap<QChar, Shape> shapes{{'I', I}, {'J', J}, {'L', L}, {'O', O},
                                        {'S', S}, {'T', T}, {'Z', Z}};
        const QRect square(QPoint(tile.x, tile.y) * frame.side(), QSize(1, 1) * frame.side());
        painter.setOpacity(1);
        painter.fillRect(square, theme.well);
        if (shapes.contains(symbol.toUpper())) {
            painter.setOpacity(symbol.isLower() ? 0.45 : 1);
            painter.drawPixmap(square,
                               stage.sprite("block", 1, colourOf(shapes[symbol.toUpper()])));
        }
    });
}

class BlocksTexts {
    Q_DECLARE_TR_FUNCTIONS(surefoot::blocks::BlocksTexts)

public:
    static QList<surefoot::Command> commands() {
        using namespace Qt;
        using enum surefoot::Command::Kind;
        QList<surefoot::Command> commands{
            {"blocks.left", tr("Move left"), {Key_Left}, BoardKey},
            {"blocks.right", tr("Move right"), {Key_Right}, BoardKey},
            {"blocks.turn-right", tr("Turn right"), {Key_Up, Key_X}, BoardKey},
            {"blocks.turn-left", tr("Turn left"), {Key_Z}, BoardKey},
            {"blocks.turn-half", tr("Half turn"), {Key_A}, BoardKey},
            {"blocks.soft-drop", tr("Soft drop"), {Key_Down}, BoardKey},
            {"blocks.hard-drop", tr("Hard drop"), {Key_Space}, BoardMove},
            {"blocks.hold", tr("Hold"), {Key_C, Key_Shift}, BoardMove}};
        for (surefoot::Command& command : commands) {
            command.takesShiftAlone = true;
        }
        commands.append(
            {kUndoPiece, tr("&Undo"), {CTRL | Key_Z}, Action, Menu::Coach, 4, "undo", tr("Undo")});
        return commands;
    }

    static Guide guide(const Theme& theme, const KeyMap& keys, double pixelRatio) {
        const auto picture = [&](const QString& rows) {
            return wellPicture(rows, theme, pixelRatio);
        };
        const auto named = [&](const QStringList& commands) { return keyNames(keys, commands); };
        return {{{picture("...TTT.../....T..../........./........./L..tttSOO/LLLZtSSOO"),
                  tr("Move and turn each piece as it falls. Its ghost shows where it will land, "
                     "and you can hold one piece for later.")},
                 {picture("........./OO......./OOSSTTZJI/JSSOOTZZI/JJJOOLSZI/LLLZZLSSI"),
                  tr("A full row clears. The more rows at once, the more they pay, and every ten "
                     "rows the pieces fall faster.")},
                 {picture("........./........./J......../JJJS...../LLSTTTZOO/LZSSTZZOO"),
                  tr("Turn a T into a tight gap for a T-spin: two rows then pay more than a plain "
                     "four. Hard clears back to back, and clears in a row, pay extra.")}},
                {{{}, tr("Keyboard"), tr("Mouse or touch")},
                 {tr("Move"), named({"blocks.left", "blocks.right"}), tr("Drag sideways")},
                 {tr("Turn"), named({"blocks.turn-left", "blocks.turn-right"}), tr("Tap")},
                 {tr("Half turn"), named({"blocks.turn-half"})},
                 {tr("Soft drop"), named({"blocks.soft-drop"}), tr("Drag down")},
                 {tr("Hard drop"), named({"blocks.hard-drop"}), tr("Flick down")},
                 {tr("Hold"), named({"blocks.hold"}), tr("Flick up")},
                 {tr("Pause"), named({command::kPause})}}};
    }
};

} // namespace

GameDescriptor descriptor() {
    return {.key = "blocks",
            .glyph = "blocks",
            .title = BlocksPage::title,
            .makePage =
                [](const PageContext& context) { return std::make_unique<BlocksPage>(context); },
            .isRealTime = true,
            .commands = BlocksTexts::commands,
            .fixedKeys = {Qt::Key_Return},
            .makeSettingsTabs =
                [](SettingsForm& form) { return QList<SettingsTab*>{new BlocksTab(form)}; },
            .guide = BlocksTexts::guide};
}

} // namespace surefoot::blocks
