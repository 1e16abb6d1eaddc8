#include "shell/main_window.h"

#include "mines/rules/keys.h"
#include "presentation/sprites.h"
#include "runtime/key_text.h"
#include "runtime/languages.h"
#include "shell/appearance.h"
#include "shell/choice_menu.h"
#include "shell/guide/about_dialog.h"
#include "shell/guide/guide_dialog.h"
#include "shell/names.h"
#include "shell/palettes.h"
#include "shell/settings_dialog.h"
#include "shell/widgets/toast.h"
#include "ui_main_window.h"

#include <QKeyEvent>
#include <QScreen>
#include <QToolTip>

namespace surefoot {

using mines::kModeKeys;
using mines::MinesModel;

MainWindow::MainWindow(SettingsStore& store, records::Archive& archive, const Launch& launch,
                       TimeSource now)
    : store_(store),
      settings_(launch.settings),
      ui_(std::make_unique<Ui::MainWindow>()),
      opener_(*this, [this] { return model().isInProgress(); }) {
    // Before there are widgets to tell of the change.
    speak(settings_.language);
    // The store looks while the window is built.
    const QString wanted = launch.game ? keyText(kGameKeys, *launch.game) : QString();
    records::Unfinished unfinished =
        launch.resumes ? archive.takeUnfinished(wanted) : records::Unfinished();
    ui_->setupUi(this);
    shelf_ = std::make_unique<GameShelf>(*ui_->boardView, sound_, archive, launch, std::move(now));
    desk_ = std::make_unique<RecordsDesk>(*this, archive, *shelf_);
    header_ = std::make_unique<Header>(*ui_, *shelf_, *desk_);
    toast_ = new Toast(ui_->header);
    minesControls_ = std::make_unique<MinesControls>(*ui_, *shelf_, *toast_);
    keys_ = std::make_unique<WindowKeys>(*this, *ui_, *shelf_);
    connect(&archive, &records::Archive::earned, this, [this](const records::Achievement& earned) {
        toast_->post({earned.glyph, tr("Achievement: %1").arg(earned.title), earned.description});
    });
    connect(shelf_.get(), &GameShelf::pageMade, this, &MainWindow::listenTo);
    listenTo(shelf_->mines());
    connectActions();
    connectChoices();
    // Not only at closing: a logout or a kill does not close the window.
    resizeRest_.setSingleShot(true);
    resizeRest_.setInterval(400);
    connect(&resizeRest_, &QTimer::timeout, this, &MainWindow::rememberSize);

    resize(settings_.windowSize.boundedTo(screen()->availableSize()));
    setWindowState(settings_.maximized ? Qt::WindowMaximized : Qt::WindowNoState);
    present(settings_);
    shelf_->start(launch, std::move(unfinished));
    if (!launch.failure.isEmpty()) {
        QTimer::singleShot(0, this, [this, cause = launch.failure] { opener_.tellFailure(cause); });
    }
}

MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly)); // They lean on what goes next.
    // Or a view that loses the focus would pause its game, and wake what is already gone.
    shelf_->setHeld(Hold::Hidden, true);
}

void MainWindow::listenTo(GamePage& page) {
    connect(&page, &GamePage::settingsWanted, this, &MainWindow::restartWith);
    connect(&page, &GamePage::settingsLearned, this, &MainWindow::adopt);
    connect(&page, &GamePage::settingsImplied, this, [this](const Settings& settings) {
        settings_ = settings;
        present(settings_);
    });
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    on(ui_->openAction, [this] { opener_.chooseFile(); });
    on(ui_->pasteAction, [this] { opener_.paste(); });
    const QList<QAction*> records = ui_->recordsMenu->actions();
    for (int tab = 0; !records[tab]->isSeparator(); ++tab) {
        on(records[tab], [this, tab] { desk_->showRecords(static_cast<RecordsDialog::Tab>(tab)); });
    }
    on(ui_->backupAction, [this] { desk_->backups().chooseBackup(); });
    on(ui_->importAction, [this] { desk_->backups().chooseImport(); });
    for (const auto& [kind, key] : kGameKeys) {
        on(ui_->gamesMenu->actions()[static_cast<int>(kind)],
           [this, kind = kind] { shelf_->show(kind); });
    }
    on(ui_->settingsAction, [this] { editSettings(false); });
    on(ui_->quitAction, [this] { close(); });
    on(ui_->fullScreenAction, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(ui_->muteAction, [this](bool muted) { adopt(settings_.with(&Settings::muted, muted)); });
    on(ui_->helpAction, [this] { openGuide().showGuide(shelf_->kind()); });
    on(ui_->lessonsAction, [this] { openGuide().showLessons(); });
    on(ui_->aboutAction, [this] { showAbout(this); });

    connect(&store_, &SettingsStore::writingFailed, this, [this](const QString& path) {
        toast_->post({"warning", tr("The settings cannot be saved"),
                      tr("%1 cannot be written, so changes last until you quit.").arg(path)});
    });
    connect(&opener_, &BoardOpener::opened, shelf_.get(), &GameShelf::open);
    connect(&model(), &MinesModel::gameReset, &opener_, &BoardOpener::cancel);
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationSuspended) {
                    shelf_->setHeld(Hold::Player, true);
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
    offerNamed(ui_->themeMenu, themeChoices(), Names::ofThemes, &Settings::theme);
    offerNamed(ui_->languageMenu, languageChoices(), Names::ofLanguages, &Settings::language);

    const auto chooseLevel = [this](int place) {
        if (const std::optional<Settings> settings = shelf_->page().settingsFor(place)) {
            restartWith(*settings);
        } else {
            header_->refresh();
            editSettings(true);
        }
    };
    connect(ui_->levelBox, &QComboBox::activated, this, chooseLevel);
    const auto listLevels = [this] {
        const Status status = shelf_->page().status();
        Choices choices{{}, status.level};
        for (const LevelBox::Entry& entry : status.levels) {
            choices.texts << entry.text;
        }
        return choices;
    };
    offerChoices(*ui_->levelMenu, listLevels, chooseLevel);
}

// What the first frame does not need.
void MainWindow::finishStarting() {
    QApplication::setWindowIcon(applicationIcon());
    sound_.prepare();
    desk_->lookForRescues();
}

void MainWindow::adopt(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    store_.save(before, settings_);
    present(settings_);
    shelf_->follow(before, settings_);
}

void MainWindow::restartWith(const Settings& settings) {
    const bool sameGame = !shelf_->page().dealsOtherwise(settings, settings_);
    adopt(settings);
    if (sameGame) {
        shelf_->page().newGame();
    }
    shelf_->page().view().setFocus();
}

void MainWindow::present(const Settings& settings) {
    speak(settings.language);
    const bool newTheme = theme_.key != themeInUse(settings);
    if (newTheme) {
        theme_ = Theme::load(themeInUse(settings));
    }
    shelf_->apply(settings, theme_);
    keys_->bind(settings);
    header_->nameKeys();
    if (newTheme) {
        applyTheme();
    }
    ui_->banner->setMotion(!settings.reducedMotion);
    toast_->setMotion(!settings.reducedMotion);
    sound_.setVolume(settings.volume);
    sound_.setMuted(settings.muted);
    ui_->muteAction->setChecked(settings.muted);
    ui_->soundButton->setGlyph(settings.muted ? "sound-off" : "sound-on");
    header_->refresh();
}

void MainWindow::applyTheme() {
    QApplication::setPalette(panelPalette(theme_));
    QToolTip::setPalette(panelPalette(theme_));
    const QPalette header = headerPalette(theme_);
    ui_->menuBar->setPalette(header);
    ui_->header->setPalette(header);
    ui_->stage->setPalette(backdropPalette(theme_));
    ui_->reviewBar->setPalette(backdropPalette(theme_));
    ui_->banner->setPalette(backdropPalette(theme_));
}

void MainWindow::editSettings(bool ownLevel) {
    const auto endsGame = [this](const Settings& settings) {
        return shelf_->page().isInProgress() && shelf_->page().dealsOtherwise(settings, settings_);
    };
    auto* dialog = new SettingsDialog(settings_, endsGame, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->openOn(shelf_->kind(), ownLevel);
    connect(dialog, &SettingsDialog::edited, this, &MainWindow::present);
    connect(dialog, &SettingsDialog::volumeTried, this, [this] { sound_.play("dig-3"); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->settings()); });
    connect(dialog, &QDialog::rejected, this, [this] { present(settings_); });
    dialog->open();
}

GuideDialog& MainWindow::openGuide() {
    auto* dialog = new GuideDialog(settings_, theme_, sound_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &GuideDialog::lessonDone, this, [this](const QString& key) {
        adopt(settings_.with(&Settings::lessonsDone, settings_.lessonsDone + QStringList(key)));
    });
    dialog->open();
    return *dialog;
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked) {
        shelf_->setHeld(Hold::Dialog, type == QEvent::WindowBlocked);
    } else if (type == QEvent::Hide || type == QEvent::Show) {
        shelf_->setHeld(Hold::Hidden, type == QEvent::Hide || isMinimized());
    } else if (type == QEvent::ThemeChange && painted_ &&
               !Theme::keys().contains(settings_.theme)) {
        forgetSystemLook();
        QTimer::singleShot(0, this, [this] { present(settings_); });
    } else if (type == QEvent::Resize && painted_) {
        resizeRest_.start();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &MainWindow::finishStarting);
    }
    return QMainWindow::event(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && header_) {
        ui_->retranslateUi(this);
        header_->nameKeys();
        header_->refresh();
    } else if (event->type() == QEvent::WindowStateChange) {
        shelf_->setHeld(Hold::Hidden, isMinimized());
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

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (!keys_->press(*event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace surefoot
