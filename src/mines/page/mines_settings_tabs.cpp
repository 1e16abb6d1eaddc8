#include "mines/page/mines_settings_tabs.h"

#include "mines/page/mines_names.h"
#include "mines/page/mines_settings.h"
#include "ui_mines_comforts.h"
#include "ui_mines_controls.h"
#include "ui_mines_settings.h"

#include <QStandardItemModel>

namespace surefoot::mines {
namespace {

class BoardTab : public FormTab<Ui::MinesSettings> {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::BoardTab)

public:
    explicit BoardTab(SettingsForm& form) : FormTab(form) {
        const auto nameOf = [](auto value) { return MinesNames::of(value); };
        bind(ui.grid, kGrid, nameOf);
        bind(ui.level, kLevel, nameOf);
        connect(ui.grid, &QComboBox::currentIndexChanged, this,
                [this] { edit(settings().with(kLevel, levelIn(settings()))); });
        bind(ui.tallBoards, kTallBoards, &BoardTab::nameOf);
        bind(ui.mode, kMode, nameOf);
        connect(ui.merelySafe, &QCheckBox::toggled, this, [this](bool safe) {
            edit(
                settings().with(kClassicFirstClick, safe ? FirstClick::Safe : FirstClick::Opening));
        });
        // Too much can be typed, so that the tab can say why it is too much.
        ui.width->setRange(1, kMaxSide * 10);
        ui.height->setRange(1, kMaxSide * 10);
        ui.mines->setRange(0, kMaxSide * kMaxSide * 10);
        for (const QSpinBox* box : {ui.width, ui.height, ui.mines}) {
            connect(box, &QSpinBox::valueChanged, this, [this] {
                typed_ = {{ui.width->value(), ui.height->value()}, ui.mines->value()};
                const Settings custom = settings().with(kLevel, Level::Custom);
                edit(kCustomSize.read(kCustomSize.write(*typed_))
                         ? custom.with(kCustomSize, *typed_)
                         : custom);
            });
        }
    }

    bool isValid() const override {
        const BoardSize size = shownSize();
        return size.mines <= mostThatFit() &&
               std::max(size.grid.width, size.grid.height) <= kMaxSide;
    }

    void editLevel() override {
        edit(settings().with(kLevel, Level::Custom));
        ui.width->setFocus();
        ui.width->selectAll();
    }

protected:
    void showConsequences() override {
        const BoardSize size = shownSize();
        showNumber(*ui.width, size.grid.width);
        showNumber(*ui.height, size.grid.height);
        showNumber(*ui.mines, size.mines);
        const int most = mostThatFit();
        const QString density =
            QLocale().toString(100.0 * size.mines / size.grid.tileCount(), 'f', 1);
        const QString tooMany =
            gameSetupOf(settings()).firstClick == FirstClick::Opening
                ? tr("Too many mines for a clear 3×3 start: at most %Ln fit.", nullptr, most)
                : tr("Too many mines for a safe start: at most %Ln fit.", nullptr, most);
        ui.sizeNote->setText(
            (size.mines <= most
                 ? tr("Density %1%. From 0 to %Ln mine(s) fit.", nullptr, most).arg(density)
                 : tooMany) +
            '\n' + tr("Sides run from 1 to %L1.").arg(kMaxSide));
        ui.sizeNote->setForegroundRole(isValid() ? QPalette::PlaceholderText
                                                 : QPalette::BrightText);

        for (int place = 0; place < ui.level->count(); ++place) {
            const Level level = kLevel.values[place];
            qobject_cast<QStandardItemModel*>(ui.level->model())
                ->item(place)
                ->setEnabled(levelIn(settings().with(kLevel, level)) == level);
        }
        const Mode mode = settings()[kMode];
        const QSignalBlocker quiet(ui.merelySafe);
        ui.merelySafe->setChecked(settings()[kClassicFirstClick] == FirstClick::Safe);
        ui.merelySafe->setEnabled(mode == Mode::Classic);
        ui.modeNote->setText(MinesNames::promiseOf(kindOf(mode)));
    }

private:
    static QString nameOf(TallBoards way) {
        if (way == TallBoards::Automatic) {
            return tr("Whichever way fills the window");
        }
        return way == TallBoards::Upright ? tr("Always upright") : tr("Always on their side");
    }

    BoardSize shownSize() const {
        BoardSize size =
            typed_ && settings()[kLevel] == Level::Custom ? *typed_ : gameSetupOf(settings()).size;
        const GridKind kind = settings()[kGrid];
        size.grid = {std::max(size.grid.width, shortestSideOf(kind)),
                     std::max(size.grid.height, shortestSideOf(kind)), kind};
        return size;
    }

    int mostThatFit() const {
        return mostMines(shownSize().grid, gameSetupOf(settings()).firstClick);
    }

    /// It may be out of bounds, and then is not in the settings.
    std::optional<BoardSize> typed_;
};

class ControlsTab : public FormTab<Ui::MinesControls> {
public:
    explicit ControlsTab(SettingsForm& form) : FormTab(form) {
        bind(ui.clickChords, kClickChords);
        bind(ui.clickLiftsFlag, kClickLiftsFlag);
        bind(ui.questionMarks, kQuestionMarks);
        bind(ui.playerName, kPlayerName);
    }
};

class ComfortsTab : public FormTab<Ui::MinesComforts> {
public:
    explicit ComfortsTab(SettingsForm& form) : FormTab(form) {
        bind(ui.flagsNeighbours, kFlagsNeighbours);
        bind(ui.dimsFinished, kDimsFinished);
        bind(ui.marksTooManyFlags, kMarksTooManyFlags);
        bind(ui.showsNeighbours, kShowsNeighbours);
        bind(ui.wrapsBoard, kWrapsBoard);
        const int size = settings()[kTileSize];
        ui.tileSize->setRange(kTileSize.least, kTileSize.most);
        ui.tileSize->setValue(size > 0 ? size : kUsualFixedTile);
        ui.fixedTiles->setChecked(size > 0);
        const auto takeSize = [this] {
            edit(settings().with(kTileSize, ui.fixedTiles->isChecked() ? ui.tileSize->value() : 0));
        };
        connect(ui.fixedTiles, &QCheckBox::toggled, this, takeSize);
        connect(ui.tileSize, &QSpinBox::valueChanged, this, takeSize);
    }

protected:
    void showConsequences() override {
        ui.tileSize->setEnabled(ui.fixedTiles->isChecked());
        ui.wrapsBoard->setEnabled(ui.fixedTiles->isChecked());
    }
};

} // namespace

QList<SettingsTab*> makeSettingsTabs(SettingsForm& form) {
    return {new BoardTab(form), new ControlsTab(form), new ComfortsTab(form)};
}

} // namespace surefoot::mines
