#include "shell/header.h"

#include "access/grid_reader.h"
#include "shell/widgets/pause_cover.h"
#include "shell/widgets/shapes.h"
#include "ui_main_window.h"

namespace surefoot {

Header::Header(Ui::MainWindow& ui, GameShelf& shelf, RecordsDesk& desk)
    : ui_(ui),
      shelf_(shelf),
      desk_(desk),
      badge_(new IconButton(ui.menuBar)),
      pauseCover_(new PauseCover(ui.stage)) {
    badge_->setObjectName("kindButton");
    badge_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto popUp = [](QMenu* menu, QWidget* under) {
        forgetHover(*under);
        menu->popup(under->mapToGlobal(under->isRightToLeft() ? under->rect().bottomRight()
                                                              : under->rect().bottomLeft()));
    };
    connect(badge_, &QToolButton::clicked, this, [this, popUp] {
        popUp(shelf_.kind() == GameKind::Mines ? ui_.modeMenu : ui_.gamesMenu, badge_);
    });
    connect(ui.gamesButton, &QToolButton::clicked, this,
            [this, popUp] { popUp(ui_.gamesMenu, ui_.gamesButton); });
    for (const auto& [action, start] :
         {std::pair{ui.newGameAction, &GamePage::newGame}, {ui.retryAction, &GamePage::retry}}) {
        connect(action, &QAction::triggered, this, [this, start = start] {
            shelf_.askBeforeEnding(shelf_.page(), [this, start] { (shelf_.page().*start)(); });
        });
    }
    connect(ui.hintAction, &QAction::triggered, this, [this] { shelf_.page().hint(); });
    connect(ui.replayAction, &QAction::triggered, this, [this] { shelf_.page().watchReplay(); });
    for (const auto& [button, action] : buttons()) {
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
    }
    connect(ui.pauseAction, &QAction::triggered, this, &Header::togglePause);
    connect(ui.banner, &Banner::offerAccepted, this, [this] { shelf_.page().view().setFocus(); });
    connect(&desk, &RecordsDesk::noticeChanged, this, &Header::refresh);
    connect(&shelf, &GameShelf::pageMade, this, &Header::follow);
    connect(&shelf, &GameShelf::switched, this, &Header::refresh);
    follow(shelf.mines());
}

void Header::follow(GamePage& page) {
    connect(&page, &GamePage::changed, this, &Header::refresh);
    connect(&page, &GamePage::ticked, this, &Header::showReadings);
    connect(&page, &GamePage::replayMarksChanged, ui_.reviewBar, &ReviewBar::showMarks);
}

void Header::togglePause() {
    GamePage& page = shelf_.page();
    if (page.replay() != nullptr) {
        ui_.reviewBar->togglePlaying();
    } else {
        page.clock().setHeld(Hold::Player, !page.clock().isPaused());
    }
}

void Header::refresh() {
    GamePage& page = shelf_.page();
    const Status status = page.status();
    const GameKind kind = shelf_.kind();
    ui_.levelBox->setEntries(status.levels);
    ui_.levelBox->setPlaceholderText(status.placeholder);
    ui_.levelBox->setCurrentIndex(status.level);
    ui_.levelBox->update();
    ui_.gamesButton->setGlyph(glyphOf(kind));
    ui_.gamesMenu->actions()[static_cast<int>(kind)]->setChecked(true);
    showBadge(status);

    const bool paused = page.clock().isPaused();
    const bool resting = page.replay() != nullptr ? !page.replay()->isPlaying() : paused;
    ui_.pauseAction->setEnabled(page.isInProgress() || page.replay() != nullptr);
    ui_.pauseAction->setChecked(resting);
    ui_.pauseButton->setEnabled(ui_.pauseAction->isEnabled());
    ui_.pauseButton->setGlyph(resting ? "play" : "pause");
    pauseCover_->setWelcoming(page.clock().awaitsPlayer());
    pauseCover_->setVisible(paused);

    ui_.hintAction->setEnabled(status.canHint);
    ui_.hintButton->setEnabled(status.canHint);
    ui_.hintButton->setVisible(page.manner().hasHints);
    ui_.retryAction->setEnabled(status.canRetry);
    ui_.replayAction->setEnabled(status.canReplay);
    ui_.banner->setLines(page.manner().bannerLines);
    ui_.reviewBar->follow(page);
    showReadings();
    const Notice notice = page.notice();
    ui_.banner->showNotice(notice.tone == Notice::Tone::Quiet ? desk_.notice().value_or(notice)
                                                              : notice);
    announceNotice();
}

// Only what is new in it, since a result gains its rank and its verdict a moment later.
void Header::announceNotice() {
    const Notice& notice = ui_.banner->notice();
    const QStringList parts =
        notice.tone == Notice::Tone::Quiet
            ? QStringList()
            : QStringList{notice.title, notice.spoken, notice.facts, notice.figures, notice.detail};
    QStringList news = parts;
    news.removeIf(
        [this](const QString& part) { return part.isEmpty() || announced_.contains(part); });
    announced_ = parts;
    if (!news.isEmpty()) {
        announce(shelf_.page().view(), news.join('\n'));
    }
}

void Header::nameKeys() {
    for (const auto& [button, action] : buttons()) {
        button->setToolTip(QString("%1 (%2)").arg(button->text(), keyName(action->shortcuts())));
    }
    pauseCover_->setKeyName(keyName(ui_.pauseAction->shortcuts()));
}

std::array<std::pair<QToolButton*, QAction*>, 6> Header::buttons() const {
    return {{{ui_.hintButton, ui_.hintAction},
             {ui_.oddsButton, ui_.oddsAction},
             {ui_.pauseButton, ui_.pauseAction},
             {ui_.restartButton, ui_.newGameAction},
             {ui_.recordsButton, ui_.bestAction},
             {ui_.soundButton, ui_.muteAction}}};
}

void Header::showReadings() {
    const auto [first, second] = shelf_.page().readings();
    for (const auto& [reading, well, lcd] :
         {std::tuple{&first, ui_.flagsWell, ui_.flagsLcd}, {&second, ui_.timeWell, ui_.timeLcd}}) {
        lcd->showNumber(reading->value);
        if (reading->isRunningOut && !lcd->isUrgent()) {
            announce(shelf_.page().view(), reading->name + ' ' + QString::number(reading->value));
        }
        lcd->setUrgent(reading->isRunningOut);
        well->setGlyph(reading->glyph);
        if (lcd->accessibleName() != reading->name) {
            lcd->setAccessibleName(reading->name);
            well->setToolTip(reading->name);
        }
    }
    ui_.reviewBar->showTime();
}

void Header::showBadge(const Status& status) {
    if (badge_->text() != status.badge) {
        badge_->setText(status.badge);
        badge_->setToolTip(status.badgeTip);
        badge_->setGlyph(status.badgeGlyph);
        // The menu bar measures its corner only when it is given one.
        ui_.menuBar->setCornerWidget(badge_);
    }
}

} // namespace surefoot
