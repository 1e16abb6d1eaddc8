#include "shell/main_window.h"

#include "mines/formats/layout_text.h"
#include "mines/rules/keys.h"
#include "presentation/keyboard.h"
#include "presentation/sprites.h"
#include "runtime/languages.h"
#include "runtime/options.h"
#include "shell/choice_menu.h"
#include "shell/help_dialog.h"
#include "shell/names.h"
#include "shell/palettes.h"
#include "shell/settings_dialog.h"
#include "shell/widgets/pause_cover.h"
#include "ui_main_window.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScreen>
#include <QToolTip>

namespace surefoot {

using mines::kLevelKeys;
using mines::kModeKeys;
using mines::MinesModel;

MainWindow::MainWindow(SettingsStore& store, Launch launch, TimeSource now)
    : store_(store), settings_(launch.settings), ui_(std::make_unique<Ui::MainWindow>()) {
    // Before there are widgets to tell of the change.
    useLanguage(settings_.language);
    ui_->setupUi(this);
    kindButton_ = new IconButton(this);
    kindButton_->setObjectName("kindButton");
    kindButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    ui_->menuBar->setCornerWidget(kindButton_);
    pauseCover_ = new PauseCover(ui_->boardView);
    mines_ = std::make_unique<MinesPage>(
        *ui_->boardView, sound_, launch.seed.value_or(QRandomGenerator::system()->generate64()),
        std::move(now));
    connectActions();
    connectChoiceMenus();
    connectHeader();

    resize(settings_.windowSize.boundedTo(screen()->availableSize()));
    setWindowState(settings_.maximized ? Qt::WindowMaximized : Qt::WindowNoState);
    present(settings_);
    if (launch.layout) {
        model().loadLayout(std::move(*launch.layout));
    } else {
        mines_->newGame();
    }
    retranslate();
    ui_->boardView->setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::connectActions() {
    const auto bind = [this](QAction* action, const QList<QKeySequence>& keys, auto run) {
        action->setShortcuts(keys);
        action->setAutoRepeat(action == ui_->zoomInAction || action == ui_->zoomOutAction);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
    };
    mines::BoardView* const view = ui_->boardView;
    bind(ui_->newGameAction, {Qt::Key_F2, Qt::CTRL | Qt::Key_N}, [this] { mines_->newGame(); });
    bind(ui_->pauseAction, {Qt::Key_P, Qt::Key_Pause}, [this] {
        model().clock().setHeld(Hold::Player, !model().clock().isPaused());
        showPaused();
    });
    bind(ui_->openAction, {Qt::CTRL | Qt::Key_O}, [this] { chooseFile(); });
    bind(ui_->settingsAction, {Qt::CTRL | Qt::Key_Comma}, [this] { editSettings(false); });
    bind(ui_->quitAction, {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    bind(ui_->zoomInAction, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
         [view] { view->zoomBy(1.25); });
    bind(ui_->zoomOutAction, {Qt::CTRL | Qt::Key_Minus}, [view] { view->zoomBy(0.8); });
    bind(ui_->zoomResetAction, {Qt::CTRL | Qt::Key_0}, [view] { view->resetZoom(); });
    bind(ui_->fullScreenAction, {Qt::Key_F11},
         [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    bind(ui_->muteAction, {Qt::Key_M},
         [this](bool muted) { adopt(settings_.with(&Settings::muted, muted)); });
    bind(ui_->helpAction, {Qt::Key_F1}, [this] { showHelp(this); });
    bind(ui_->aboutAction, {}, [this] { showAbout(this); });
}

void MainWindow::connectChoiceMenus() {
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
}

void MainWindow::connectHeader() {
    connect(ui_->levelBox, &QComboBox::activated, this, [this](int place) {
        if (place < std::ssize(kLevelKeys)) {
            restartWith(settings_.with(&Settings::level, kLevelKeys[place].value));
        } else {
            showLevel();
            editSettings(true);
        }
    });
    connect(kindButton_, &QToolButton::clicked, this, [this] {
        ui_->modeMenu->popup(kindButton_->mapToGlobal(kindButton_->rect().bottomLeft()));
    });
    connect(ui_->restartButton, &QToolButton::clicked, ui_->newGameAction, &QAction::trigger);
    connect(ui_->pauseButton, &QToolButton::clicked, ui_->pauseAction, &QAction::trigger);
    connect(ui_->soundButton, &QToolButton::clicked, ui_->muteAction, &QAction::trigger);
    connect(ui_->flagButton, &QToolButton::toggled, mines_.get(), &MinesPage::setFlagging);
    connect(ui_->banner, &Banner::offerAccepted, ui_->boardView, qOverload<>(&QWidget::setFocus));

    const auto showFlagsLeft = [this] {
        const mines::Game& game = model().game();
        ui_->flagsLcd->showNumber(game.phase() == mines::Phase::Won ? 0 : game.flagsLeft());
    };
    connect(&model(), &MinesModel::tilesRevealed, this, showFlagsLeft);
    connect(&model(), &MinesModel::tileFlagged, this, showFlagsLeft);
    connect(&model(), &MinesModel::gameReset, this, showFlagsLeft);
    connect(&model(), &MinesModel::gameReset, this, &MainWindow::showLevel);
    connect(&model(), &MinesModel::gameReset, this, &MainWindow::showPaused);
    connect(&model(), &MinesModel::gameStarted, this, &MainWindow::showPaused);
    connect(&model(), &MinesModel::gameEnded, this, &MainWindow::showPaused);
    connect(&model(), &MinesModel::kindChanged, this, &MainWindow::showKind);
    connect(&model().clock(), &GameClock::pausedChanged, this, &MainWindow::showPaused);
    connect(&model().clock(), &GameClock::secondsChanged, ui_->timeLcd, &Lcd::showNumber);
    connect(mines_.get(), &MinesPage::noticeChanged, this, &MainWindow::showNotice);
    connect(mines_.get(), &MinesPage::settingsWanted, this, &MainWindow::restartWith);
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationSuspended) {
                    model().clock().setHeld(Hold::Player, true);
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
    showLevel();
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
    ui_->banner->setMotion(!settings.reducedMotion);
    sound_.setVolume(settings.volume);
    sound_.setMuted(settings.muted);
    ui_->muteAction->setChecked(settings.muted);
    ui_->soundButton->setGlyph(settings.muted ? "sound-off" : "sound-on");
}

void MainWindow::applyTheme() {
    QApplication::setPalette(panelPalette(theme_));
    QToolTip::setPalette(panelPalette(theme_));
    const QPalette header = headerPalette(theme_);
    ui_->menuBar->setPalette(header);
    ui_->header->setPalette(header);
    ui_->boardView->setPalette(backdropPalette(theme_));
    ui_->banner->setPalette(backdropPalette(theme_));
    showNotice();
}

void MainWindow::openFile(const QString& path) {
    try {
        mines::LineReader lines(path);
        model().loadLayout(mines::readLayout(lines));
    } catch (const InputError& error) {
        auto* box = new QMessageBox(QMessageBox::Warning, tr("Cannot open the file"),
                                    error.message(), QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

void MainWindow::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Open a layout"));
    dialog->setNameFilters({tr("Layouts (*.txt)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::editSettings(bool customSize) {
    auto* dialog = new SettingsDialog(settings_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setGameInProgress(model().game().phase() == mines::Phase::Playing);
    if (customSize) {
        dialog->editCustomSize();
    }
    connect(dialog, &SettingsDialog::edited, this, &MainWindow::present);
    connect(dialog, &SettingsDialog::volumeTried, this, [this] { sound_.play("dig-3"); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->settings()); });
    connect(dialog, &QDialog::rejected, this, [this] { present(settings_); });
    dialog->open();
}

void MainWindow::retranslate() {
    ui_->retranslateUi(this);
    showLevel();
    showKind();
    showPaused();
    showNotice();
}

void MainWindow::showLevel() {
    QComboBox& box = *ui_->levelBox;
    while (box.count() <= std::ssize(kLevelKeys)) {
        box.addItem({});
    }
    int place = 0;
    for (const auto& [level, key] : kLevelKeys) {
        const mines::BoardSize size =
            sizeOf(level, settings_.sideways).value_or(settings_.customSize);
        box.setItemText(place, Names::of(level));
        box.setItemData(place, toQString(key));
        box.setItemData(place, level == mines::Level::Beginner || level == mines::Level::Custom,
                        LevelBox::kBeginsGroupRole);
        box.setItemData(place++, Names::of(size), LevelBox::kDetailRole);
    }
    box.setItemText(place, tr("Set a custom size…"));
    box.setCurrentIndex(model().setup() ? placeOf(kLevelKeys, settings_.level) : -1);
    box.updateGeometry();
}

void MainWindow::showKind() {
    const mines::BoardKind kind = model().kind();
    kindButton_->setText(Names::of(kind));
    kindButton_->setToolTip(Names::promiseOf(kind));
    kindButton_->setGlyph(kind == mines::BoardKind::NoGuess
                              ? "shield-check"
                              : (kind == mines::BoardKind::Classic ? "dice" : "pin"));
    // The menu bar measures its corner only when it is given one.
    ui_->menuBar->setCornerWidget(kindButton_);
}

void MainWindow::showPaused() {
    const bool paused = model().clock().isPaused();
    const bool playing = model().game().phase() == mines::Phase::Playing;
    ui_->pauseAction->setEnabled(playing);
    ui_->pauseAction->setChecked(paused);
    ui_->pauseButton->setEnabled(playing);
    ui_->pauseButton->setGlyph(paused ? "play" : "pause");
    pauseCover_->setVisible(paused);
}

void MainWindow::showNotice() {
    ui_->banner->showNotice(mines_->notice());
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked) {
        model().clock().setHeld(Hold::Dialog, type == QEvent::WindowBlocked);
    } else if (type == QEvent::Hide || type == QEvent::Show) {
        model().clock().setHeld(Hold::Hidden, type == QEvent::Hide || isMinimized());
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &MainWindow::finishStarting);
    }
    return QMainWindow::event(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && mines_) {
        retranslate();
    } else if (event->type() == QEvent::WindowStateChange) {
        model().clock().setHeld(Hold::Hidden, isMinimized());
        ui_->fullScreenAction->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Settings closing = settings_;
    closing.maximized = isMaximized();
    if (const QSize normal = normalGeometry().size(); normal.isValid()) {
        closing.windowSize = normal;
    }
    store_.save(std::exchange(settings_, closing), closing);
    QMainWindow::closeEvent(event);
}

// Only a key that matched no shortcut gets here, which includes a letter of another script.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QKeySequence latin(QKeyCombination(event->modifiers(), Qt::Key(latinKey(*event))));
    for (QAction* action : actions()) {
        if (!event->isAutoRepeat() && action->shortcuts().contains(latin)) {
            action->trigger();
            return;
        }
    }
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        ui_->fullScreenAction->trigger();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        ui_->banner->acceptLeadingOffer();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace surefoot
