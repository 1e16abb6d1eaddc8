#include "shell/mines/mines_controls.h"

#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "shell/mines/board_saver.h"
#include "shell/widgets/toast.h"
#include "ui_main_window.h"

#include <QClipboard>

namespace surefoot {

using namespace mines;

MinesControls::MinesControls(Ui::MainWindow& ui, GameShelf& shelf, Toast& toast)
    : ui_(ui), shelf_(shelf), toast_(toast), page_(shelf.mines()), model_(page_.model()) {
    connectActions();
    connect(&page_, &MinesPage::changed, this, &MinesControls::refresh);
    connect(&shelf, &GameShelf::switched, this, &MinesControls::refresh);
}

void MinesControls::connectActions() {
    const auto on = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    BoardView* const view = ui_.boardView;
    on(ui_.dailyAction, [this] {
        const auto play = [this] { shelf_.playDaily(QDate::currentDate()); };
        model_.deal().day == QDate::currentDate() ? play() : shelf_.askBeforeEnding(page_, play);
    });
    on(ui_.shareAction, [this] { share(); });
    on(ui_.exportAction, [this] {
        exportBoard(*ui_.central->window(),
                    model_.record().phase() == Phase::Ready ? BoardFile(*model_.game().layout())
                                                            : BoardFile(model_.saved().replay),
                    page_.provenance(), [this] { model_.markAssisted(); });
    });
    on(ui_.oddsAction, [this](bool shown) { page_.coach().setShowingOdds(shown); });
    on(ui_.undoAction, [this] { model_.undo(); });
    on(ui_.reviewAction, [this](bool open) {
        ReviewSession& review = page_.review();
        if (review.playback().isPlaying()) {
            review.playback().pause();
        } else {
            open ? review.open() : review.close();
        }
    });
    on(ui_.copyAction,
       [this] { QGuiApplication::clipboard()->setText(positionText(model_.game().position())); });
    on(ui_.zoomInAction, [view] { view->zoomBy(1.25); });
    on(ui_.zoomOutAction, [view] { view->zoomBy(0.8); });
    on(ui_.zoomResetAction, [view] { view->resetZoom(); });
    for (QToolButton* tool : {ui_.digButton, ui_.flagButton}) {
        connect(tool, &QToolButton::clicked, this, [this, flags = tool == ui_.flagButton] {
            emit page_.settingsLearned(page_.settings().with(&Settings::flagTool, flags));
        });
    }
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
    const bool shown = shelf_.kind() == GameKind::Mines;
    const bool paused = model_.clock().isPaused();
    // Before its first dig a daily board has no record that could say that it was given away.
    const bool laid = model_.game().layout() &&
                      (!model_.deal().day.isValid() || model_.record().phase() != Phase::Ready);
    const std::pair<QAction*, bool> actions[] = {
        {ui_.oddsAction, true},
        {ui_.undoAction, model_.canUndo() && !paused},
        {ui_.reviewAction, page_.review().canOpen()},
        {ui_.shareAction, laid},
        {ui_.exportAction, laid},
        {ui_.copyAction, !paused},
        {ui_.zoomInAction, true},
        {ui_.zoomOutAction, true},
        {ui_.zoomResetAction, true},
        {ui_.calendarAction, true},
        {ui_.dailyAction, true},
        {ui_.modeMenu->menuAction(), true},
        {ui_.gradeMenu->menuAction(), page_.settings().mode == Mode::NoGuess},
    };
    for (const auto& [action, enabled] : actions) {
        action->setVisible(shown);
        action->setEnabled(shown && enabled);
    }
    ui_.toolWell->setVisible(shown);
    (page_.settings().flagTool ? ui_.flagButton : ui_.digButton)->setChecked(true);
    ui_.oddsButton->setVisible(shown);
    ui_.oddsAction->setChecked(page_.coach().isShowingOdds());
    ui_.oddsButton->setChecked(page_.coach().isShowingOdds());
    ui_.reviewAction->setChecked(page_.review().isOpen() || page_.review().isJudging());
}

} // namespace surefoot
