#include "shell/main_window.h"

#include "mines/rules/keys.h"
#include "presentation/keyboard.h"
#include "presentation/sprites.h"
#include "runtime/languages.h"
#include "shell/choice_menu.h"
#include "shell/help_dialog.h"
#include "shell/names.h"
#include "shell/palettes.h"
#include "shell/settings_dialog.h"
#include "shell/widgets/toast.h"
#include "ui_main_window.h"

#include <QKeyEvent>
#include <QScreen>
#include <QToolTip>

namespace surefoot {

using mines::kLevelKeys;
using mines::kModeKeys;
using mines::MinesModel;

/// A store that takes longer must not keep the window from opening.
constexpr std::chrono::seconds kPatienceForStore{3};

MainWindow::MainWindow(SettingsStore& store, records::Archive& archive, const Launch& launch,
                       TimeSource now)
    : store_(store),
      settings_(launch.settings),
      ui_(std::make_unique<Ui::MainWindow>()),
      opener_(*this, [this] { return model().isInProgress(); }) {
    // Before there are widgets to tell of the change.
    useLanguage(settings_.language);
    // The store looks while the window is built.
    auto unfinished =
        launch.resumes ? archive.takeUnfinished() : decltype(archive.takeUnfinished())();
    ui_->setupUi(this);
    toast_ = new Toast(ui_->boardView);
    mines_ =
        std::make_unique<MinesPage>(*ui_->boardView, sound_, archive, launch.seed, std::move(now));
    desk_ = std::make_unique<RecordsDesk>(*this, archive, *mines_);
    controls_ = std::make_unique<MinesControls>(*ui_, *mines_, *desk_, *toast_);
    connect(&archive, &records::Archive::earned, this, [this](const records::Achievement& earned) {
        toast_->post({earned.glyph, tr("Achievement: %1").arg(earned.title), earned.description});
    });
    ui_->boardView->installEventFilter(this);
    bindKeys();
    connectActions();
    connectChoices();
    // Not only at closing: a logout or a kill does not close the window.
    resizeRest_.setSingleShot(true);
    resizeRest_.setInterval(400);
    connect(&resizeRest_, &QTimer::timeout, this, &MainWindow::rememberSize);

    resize(settings_.windowSize.boundedTo(screen()->availableSize()));
    setWindowState(settings_.maximized ? Qt::WindowMaximized : Qt::WindowNoState);
    present(settings_);
    const bool found =
        unfinished.valid() && unfinished.wait_for(kPatienceForStore) == std::future_status::ready;
    if (const auto game = found ? unfinished.get() : std::nullopt; !game || !desk_->resume(*game)) {
        launch.board ? mines_->open(*launch.board) : mines_->newGame();
    }
    ui_->boardView->setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::bindKeys() {
    const std::pair<QAction*, QList<QKeySequence>> bindings[] = {
        {ui_->newGameAction, {Qt::Key_F2, Qt::CTRL | Qt::Key_N}},
        {ui_->pauseAction, {Qt::Key_P, Qt::Key_Pause}},
        {ui_->openAction, {Qt::CTRL | Qt::Key_O}},
        {ui_->settingsAction, {Qt::CTRL | Qt::Key_Comma}},
        {ui_->quitAction, {Qt::CTRL | Qt::Key_Q}},
        {ui_->retryAction, {Qt::Key_F3}},
        {ui_->dailyAction, {Qt::CTRL | Qt::Key_D}},
        {ui_->exportAction, {Qt::CTRL | Qt::Key_E}},
        {ui_->shareAction, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        {ui_->bestAction, {Qt::CTRL | Qt::Key_B}},
        {ui_->statisticsAction, {Qt::CTRL | Qt::Key_T}},
        {ui_->historyAction, {Qt::CTRL | Qt::Key_H}},
        {ui_->replayAction, {Qt::Key_W}},
        {ui_->hintAction, {Qt::Key_H}},
        {ui_->oddsAction, {Qt::Key_O}},
        {ui_->undoAction, {Qt::CTRL | Qt::Key_Z}},
        {ui_->reviewAction, {Qt::Key_R}},
        {ui_->copyAction, {Qt::CTRL | Qt::Key_C}},
        {ui_->pasteAction, {Qt::CTRL | Qt::Key_V}},
        {ui_->zoomInAction, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        {ui_->zoomOutAction, {Qt::CTRL | Qt::Key_Minus}},
        {ui_->zoomResetAction, {Qt::CTRL | Qt::Key_0}},
        {ui_->fullScreenAction, {Qt::Key_F11}},
        {ui_->muteAction, {Qt::Key_M}},
        {ui_->helpAction, {Qt::Key_F1}},
    };
    for (const auto& [action, keys] : bindings) {
        action->setShortcuts(keys);
        action->setAutoRepeat(action == ui_->zoomInAction || action == ui_->zoomOutAction);
        addAction(action);
    }
    for (const auto& [button, action] : {std::pair{ui_->hintButton, ui_->hintAction},
                                         {ui_->oddsButton, ui_->oddsAction},
                                         {ui_->pauseButton, ui_->pauseAction},
                                         {ui_->restartButton, ui_->newGameAction},
                                         {ui_->recordsButton, ui_->bestAction},
                                         {ui_->soundButton, ui_->muteAction}}) {
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
    }
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    on(ui_->openAction, [this] { opener_.chooseFile(); });
    on(ui_->pasteAction, [this] { opener_.paste(); });
    for (QAction* action : ui_->recordsMenu->actions()) {
        const auto tab =
            static_cast<RecordsDialog::Tab>(ui_->recordsMenu->actions().indexOf(action));
        on(action, [this, tab] { desk_->showRecords(tab); });
    }
    on(ui_->settingsAction, [this] { editSettings(false); });
    on(ui_->quitAction, [this] { close(); });
    on(ui_->fullScreenAction, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(ui_->muteAction, [this](bool muted) { adopt(settings_.with(&Settings::muted, muted)); });
    on(ui_->helpAction, [this] { showHelp(this); });
    on(ui_->aboutAction, [this] { showAbout(this); });

    connect(&opener_, &BoardOpener::opened, mines_.get(), &MinesPage::open);
    connect(&model(), &MinesModel::gameReset, &opener_, &BoardOpener::cancel);
    connect(&model(), &MinesModel::labelsChanged, this, [this] {
        // A game that was brought back sets the level and mode for this run, as a flag would.
        if (model().setup() && !model().isWatching() && model().setup() != settings_.gameSetup()) {
            settings_ = settings_.playing(*model().setup());
            present(settings_);
        }
    });
    connect(mines_.get(), &MinesPage::settingsWanted, this, &MainWindow::restartWith);
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationSuspended) {
                    model().clock().setHeld(Hold::Player, true);
                }
            });
}

void MainWindow::connectChoices() {
    // A fixed board has neither a level nor a mode, so then none is ticked.
    const auto offerKeyed = [this](QMenu* menu, const auto& keys, auto field) {
        const auto list = [this, &keys, field] {
            return Choices{Names::ofAll(keys),
                           model().setup() ? placeOf(keys, settings_.*field) : -1};
        };
        offerChoices(*menu, list, [this, &keys, field](int place) {
            restartWith(settings_.with(field, keys[place].value));
        });
    };
    offerKeyed(ui_->levelMenu, kLevelKeys, &Settings::level);
    offerKeyed(ui_->modeMenu, kModeKeys, &Settings::mode);
    offerKeyed(ui_->gradeMenu, mines::kGradeKeys, &Settings::grade);

    const auto offerNamed = [this](QMenu* menu, const QStringList& keys, auto names, auto field) {
        offerChoices(
            *menu,
            [this, keys, names, field] {
                return Choices{names(), keys.indexOf(settings_.*field)};
            },
            [this, keys, field](int place) { adopt(settings_.with(field, keys[place])); });
    };
    offerNamed(ui_->themeMenu, Theme::keys(), Names::ofThemes, &Settings::theme);
    offerNamed(ui_->languageMenu, languageChoices(), Names::ofLanguages, &Settings::language);

    connect(ui_->levelBox, &QComboBox::activated, this, [this](int place) {
        if (place < std::ssize(kLevelKeys)) {
            restartWith(settings_.with(&Settings::level, kLevelKeys[place].value));
        } else {
            controls_->refresh();
            editSettings(true);
        }
    });
}

// What the first frame does not need.
void MainWindow::finishStarting() {
    QApplication::setWindowIcon(applicationIcon());
    sound_.prepare();
}

void MainWindow::adopt(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    store_.save(before, settings_);
    present(settings_);
    if (before.gameSetup() != settings_.gameSetup()) {
        mines_->newGame();
    }
}

void MainWindow::restartWith(const Settings& settings) {
    const bool sameGame = settings.gameSetup() == settings_.gameSetup();
    adopt(settings);
    if (sameGame) {
        mines_->newGame();
    }
    ui_->boardView->setFocus();
}

void MainWindow::present(const Settings& settings) {
    useLanguage(settings.language);
    const bool newTheme = theme_.key != settings.theme;
    if (newTheme) {
        theme_ = Theme::load(settings.theme);
    }
    mines_->apply(settings, theme_);
    if (newTheme) {
        applyTheme();
    }
    ui_->gradeMenu->setEnabled(settings.mode == mines::Mode::NoGuess);
    ui_->banner->setMotion(!settings.reducedMotion);
    toast_->setMotion(!settings.reducedMotion);
    sound_.setVolume(settings.volume);
    sound_.setMuted(settings.muted);
    ui_->muteAction->setChecked(settings.muted);
    ui_->soundButton->setGlyph(settings.muted ? "sound-off" : "sound-on");
    controls_->refresh();
}

void MainWindow::applyTheme() {
    QApplication::setPalette(panelPalette(theme_));
    QToolTip::setPalette(panelPalette(theme_));
    const QPalette header = headerPalette(theme_);
    ui_->menuBar->setPalette(header);
    ui_->header->setPalette(header);
    ui_->boardView->setPalette(backdropPalette(theme_));
    ui_->reviewBar->setPalette(backdropPalette(theme_));
    ui_->banner->setPalette(backdropPalette(theme_));
}

void MainWindow::editSettings(bool customSize) {
    auto* dialog = new SettingsDialog(settings_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setGameInProgress(model().isInProgress());
    if (customSize) {
        dialog->editCustomSize();
    }
    connect(dialog, &SettingsDialog::edited, this, &MainWindow::present);
    connect(dialog, &SettingsDialog::volumeTried, this, [this] { sound_.play("dig-3"); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->settings()); });
    connect(dialog, &QDialog::rejected, this, [this] { present(settings_); });
    dialog->open();
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked) {
        model().clock().setHeld(Hold::Dialog, type == QEvent::WindowBlocked);
    } else if (type == QEvent::Hide || type == QEvent::Show) {
        model().clock().setHeld(Hold::Hidden, type == QEvent::Hide || isMinimized());
    } else if (type == QEvent::Resize && painted_) {
        resizeRest_.start();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &MainWindow::finishStarting);
    }
    return QMainWindow::event(event);
}

// Any key uncovers a game that was brought back, in time to do its usual job as well.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && watched == ui_->boardView && model().clock().awaitsPlayer()) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        // The pause key does that by itself, and these two begin a switch to another window.
        const bool leaves = key.key() == Qt::Key_Alt || key.key() == Qt::Key_Meta ||
                            key.key() == Qt::Key_Super_L || key.key() == Qt::Key_Super_R;
        if (!leaves && actionFor(key) != ui_->pauseAction) {
            model().clock().setHeld(Hold::Player, false);
        }
    }
    return false;
}

QAction* MainWindow::actionFor(const QKeyEvent& event) const {
    const QKeySequence latin(QKeyCombination(event.modifiers(), Qt::Key(latinKey(event))));
    for (QAction* action : actions()) {
        if (action->shortcuts().contains(latin)) {
            return action;
        }
    }
    return nullptr;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && controls_) {
        ui_->retranslateUi(this);
        controls_->refresh();
    } else if (event->type() == QEvent::WindowStateChange) {
        model().clock().setHeld(Hold::Hidden, isMinimized());
        ui_->fullScreenAction->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::rememberSize() {
    Settings sized = settings_.with(&Settings::maximized, isMaximized());
    if (const QSize normal = normalGeometry().size(); normal.isValid()) {
        sized.windowSize = normal;
    }
    store_.save(std::exchange(settings_, sized), sized);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    rememberSize();
    QMainWindow::closeEvent(event);
}

// Only a key that matched no shortcut gets here, which includes a letter of another script.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (QAction* const action = actionFor(*event); action != nullptr && !event->isAutoRepeat()) {
        action->trigger();
    } else if (event->key() == Qt::Key_Escape) {
        if (!ui_->banner->dismiss() && isFullScreen()) {
            ui_->fullScreenAction->trigger();
        }
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        ui_->banner->acceptLeadingOffer();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace surefoot
