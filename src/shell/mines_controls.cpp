#include "shell/mines_controls.h"

#include "mines/formats/position_text.h"
#include "mines/rules/keys.h"
#include "shell/mines_notices.h"
#include "shell/names.h"
#include "shell/widgets/pause_cover.h"
#include "ui_main_window.h"

#include <QClipboard>

namespace surefoot {

using namespace mines;

MinesControls::MinesControls(Ui::MainWindow& ui, MinesPage& page)
    : ui_(ui),
      page_(page),
      model_(page.model()),
      kindButton_(new IconButton(ui.menuBar)),
      pauseCover_(new PauseCover(ui.boardView)) {
    kindButton_->setObjectName("kindButton");
    kindButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(kindButton_, &QToolButton::clicked, this, [this] {
        ui_.modeMenu->popup(kindButton_->mapToGlobal(kindButton_->rect().bottomLeft()));
    });
    ui.reviewBar->follow(page.review());
    connectActions();

    const auto focusBoard = [this] {
        if (!page_.review().isOpen()) {
            ui_.boardView->setFocus();
        }
    };
    connect(ui.banner, &Banner::offerAccepted, this, focusBoard);
    connect(ui.reviewBar, &ReviewBar::closed, this, focusBoard);
    connect(&model_.clock(), &GameClock::secondsChanged, ui.timeLcd, &Lcd::showNumber);
    connect(&page, &MinesPage::changed, this, &MinesControls::refresh);
}

void MinesControls::connectActions() {
    const auto on = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    BoardView* const view = ui_.boardView;
    on(ui_.newGameAction, [this] { page_.newGame(); });
    on(ui_.pauseAction,
       [this] { model_.clock().setHeld(Hold::Player, !model_.clock().isPaused()); });
    on(ui_.hintAction, [this] { page_.coach().advanceHint(); });
    on(ui_.oddsAction, [this](bool shown) { page_.coach().setShowingOdds(shown); });
    on(ui_.undoAction, [this] { model_.undo(); });
    on(ui_.reviewAction,
       [this](bool open) { open ? page_.review().open() : page_.review().close(); });
    on(ui_.copyAction,
       [this] { QGuiApplication::clipboard()->setText(positionText(model_.game().position())); });
    on(ui_.zoomInAction, [view] { view->zoomBy(1.25); });
    on(ui_.zoomOutAction, [view] { view->zoomBy(0.8); });
    on(ui_.zoomResetAction, [view] { view->resetZoom(); });
    connect(ui_.flagButton, &QToolButton::toggled, &page_, &MinesPage::setFlagging);
}

void MinesControls::refresh() {
    const Game& game = model_.game();
    const bool paused = model_.clock().isPaused();
    ui_.flagsLcd->showNumber(game.phase() == Phase::Won ? 0 : game.flagsLeft());
    ui_.pauseAction->setEnabled(model_.record().phase() == Phase::Playing);
    ui_.pauseAction->setChecked(paused);
    ui_.pauseButton->setEnabled(ui_.pauseAction->isEnabled());
    ui_.pauseButton->setGlyph(paused ? "play" : "pause");
    pauseCover_->setVisible(paused);

    ui_.hintAction->setEnabled(page_.coach().canHint());
    ui_.hintButton->setEnabled(page_.coach().canHint());
    ui_.oddsAction->setChecked(page_.coach().isShowingOdds());
    ui_.oddsButton->setChecked(page_.coach().isShowingOdds());
    ui_.undoAction->setEnabled(model_.canUndo() && !paused);
    ui_.reviewAction->setEnabled(page_.review().canOpen());
    ui_.reviewAction->setChecked(page_.review().isOpen() || page_.review().isOpening());
    ui_.copyAction->setEnabled(!paused);
    showKind();
    showLevel();
    ui_.banner->showNotice(noticeFor(page_));
}

void MinesControls::showKind() {
    const BoardKind kind = model_.kind();
    if (kindButton_->text() == Names::of(kind)) {
        return;
    }
    constexpr std::array kGlyphs{"shield-check", "dice", "heart", "pin", "lens"};
    kindButton_->setText(Names::of(kind));
    kindButton_->setToolTip(Names::promiseOf(kind));
    kindButton_->setGlyph(kGlyphs[static_cast<int>(kind)]);
    // The menu bar measures its corner only when it is given one.
    ui_.menuBar->setCornerWidget(kindButton_);
}

void MinesControls::showLevel() {
    const Settings& settings = page_.settings();
    QList<LevelBox::Entry> entries;
    for (const auto& [level, key] : kLevelKeys) {
        entries.append(
            {.text = Names::of(level),
             .detail = Names::of(sizeOf(level, settings.sideways).value_or(settings.customSize)),
             .beginsGroup = level == Level::Beginner || level == Level::Custom});
    }
    entries.append({.text = tr("Set a custom size…")});
    ui_.levelBox->setEntries(entries);
    ui_.levelBox->setCurrentIndex(model_.setup() ? placeOf(kLevelKeys, settings.level) : -1);
}

} // namespace surefoot
