#include "shell/mines_controls.h"

#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/rules/keys.h"
#include "shell/board_saver.h"
#include "shell/mines_notices.h"
#include "shell/names.h"
#include "shell/widgets/pause_cover.h"
#include "shell/widgets/toast.h"
#include "ui_main_window.h"

#include <QClipboard>

namespace surefoot {

using namespace mines;

MinesControls::MinesControls(Ui::MainWindow& ui, MinesPage& page, RecordsDesk& desk, Toast& toast)
    : ui_(ui),
      desk_(desk),
      toast_(toast),
      page_(page),
      model_(page.model()),
      kindButton_(new IconButton(ui.menuBar)),
      pauseCover_(new PauseCover(ui.boardView)) {
    kindButton_->setObjectName("kindButton");
    kindButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(kindButton_, &QToolButton::clicked, this, [this] {
        ui_.modeMenu->popup(kindButton_->mapToGlobal(kindButton_->rect().bottomLeft()));
    });
    ui.reviewBar->follow(model_, page.review());
    connectActions();

    connect(ui.banner, &Banner::offerAccepted, this, [this] { ui_.boardView->setFocus(); });
    connect(ui.reviewBar, &ReviewBar::openChanged, this, [this](bool open) {
        ui_.boardView->setFocusProxy(open ? ui_.reviewBar : nullptr);
        ui_.boardView->setFocus();
        ui_.timeLcd->showNumber(secondsRoundedUp(model_.clock().elapsed()));
    });
    connect(&page.review().playback(), &Playback::timeChanged, this,
            [this](qint64 time) { ui_.timeLcd->showNumber(secondsRoundedUp(time)); });
    connect(&model_.clock(), &GameClock::secondsChanged, ui.timeLcd, &Lcd::showNumber);
    connect(&desk, &RecordsDesk::noticeChanged, this, &MinesControls::refresh);
    connect(&page, &MinesPage::changed, this, &MinesControls::refresh);
}

void MinesControls::connectActions() {
    const auto on = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    BoardView* const view = ui_.boardView;
    on(ui_.newGameAction, [this] { page_.newGame(); });
    on(ui_.pauseAction, [this] {
        if (page_.review().isOpen()) {
            ui_.reviewBar->togglePlaying();
        } else {
            model_.clock().setHeld(Hold::Player, !model_.clock().isPaused());
        }
    });
    on(ui_.retryAction, [this] { page_.retry(model_.saved()); });
    on(ui_.dailyAction, [this] { page_.playDaily(QDate::currentDate()); });
    on(ui_.replayAction, [this] { page_.review().watch(); });
    on(ui_.shareAction, [this] { share(); });
    on(ui_.exportAction, [this] {
        exportBoard(*ui_.central->window(),
                    model_.isFinished() ? BoardFile(model_.saved().replay)
                                        : BoardFile(*model_.game().layout()),
                    [this] { model_.markAssisted(); });
    });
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

// A code or a file shows where the mines are, so taking one of a game in play is help.
void MinesControls::share() {
    QGuiApplication::clipboard()->setText(shareCode(*model_.record().layout()));
    model_.markAssisted();
    toast_.post({"share", tr("Share code copied"),
                 model_.isFinished() ? tr("Whoever pastes it gets this board.")
                                     : tr("It holds the mines, so this game counts as assisted.")});
}

void MinesControls::refresh() {
    const Game& game = model_.game();
    const bool paused = model_.clock().isPaused();
    ui_.flagsLcd->showNumber(game.phase() == Phase::Won ? 0 : game.flagsLeft());
    const bool resting = page_.review().isOpen() ? !page_.review().playback().isPlaying() : paused;
    ui_.pauseAction->setEnabled(model_.isInProgress() || page_.review().isOpen());
    ui_.pauseAction->setChecked(resting);
    ui_.pauseButton->setEnabled(ui_.pauseAction->isEnabled());
    ui_.pauseButton->setGlyph(resting ? "play" : "pause");
    pauseCover_->setWelcoming(model_.clock().awaitsPlayer());
    pauseCover_->setVisible(paused);

    ui_.hintAction->setEnabled(page_.coach().canHint());
    ui_.hintButton->setEnabled(page_.coach().canHint());
    ui_.oddsAction->setChecked(page_.coach().isShowingOdds());
    ui_.oddsButton->setChecked(page_.coach().isShowingOdds());
    ui_.undoAction->setEnabled(model_.canUndo() && !paused);
    ui_.reviewAction->setEnabled(page_.review().canOpen());
    ui_.reviewAction->setChecked(page_.review().isOpen() || page_.review().isJudging());
    ui_.replayAction->setEnabled(page_.review().canOpen());
    for (QAction* action : {ui_.retryAction, ui_.shareAction, ui_.exportAction}) {
        action->setEnabled(game.layout().has_value());
    }
    ui_.copyAction->setEnabled(!paused);
    showKind();
    showLevel();
    const Notice notice = noticeFor(page_);
    ui_.banner->showNotice(notice.tone == Notice::Tone::Quiet ? desk_.notice().value_or(notice)
                                                              : notice);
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
    QString placeholder = model_.deal().day.isValid() ? Names::ofDaily() : tr("Opened board");
    if (model_.isWatching()) {
        placeholder = tr("Replay");
    }
    ui_.levelBox->setPlaceholderText(placeholder);
    ui_.levelBox->setCurrentIndex(
        model_.setup() && !model_.isWatching() ? placeOf(kLevelKeys, settings.level) : -1);
    ui_.levelBox->update();
}

} // namespace surefoot
