#include "shell/main_window.h"

#include "presentation/sprites.h"
#include "shell/appearance.h"
#include "shell/dialogs/about_dialog.h"
#include "shell/dialogs/guide_dialog.h"
#include "shell/dialogs/settings_dialog.h"
#include "shell/door_bar.h"
#include "shell/header.h"
#include "shell/review_bar.h"
#include "ui_main_window.h"
#include "widgets/dialogs.h"
#include "widgets/notice_card.h"
#include "widgets/palettes.h"
#include "widgets/pause_cover.h"
#include "widgets/prompts.h"
#include "widgets/shapes.h"

#include <QKeyEvent>

namespace surefoot {
namespace {

records::ReplayFormats replayFormatsAmong(const Games& games) {
    const auto game = std::ranges::find_if(
        games, [](const GameDescriptor& each) { return each.replayFormats != nullptr; });
    return game == games.end() ? records::ReplayFormats() : game->replayFormats();
}

} // namespace

MainWindow::MainWindow(const Games& games, SettingsStore& store, records::AsyncHistory& history,
                       const Launch& launch, TimeSource now)
    : store_(store),
      settings_(WindowCommands::withOwnKeysFirst(launch.settings, games)),
      language_(settings_[kLanguage]),
      ui_(std::make_unique<Ui::MainWindow>()),
      backups_(*this, history, replayFormatsAmong(games)),
      storeNotices_(history, backups_) {
    applyLanguage(language_); // Before there are widgets to tell of the change.
    // The store looks while the window is built.
    records::Unfinished unfinished =
        launch.resumes ? history.takeUnfinished(launch.game) : records::Unfinished();
    ui_->setupUi(this);
    Frame& frame = *ui_->frame;
    switcher_ = std::make_unique<GameSwitcher>(
        games, PageContext{frame.stage(), sound_, history, launch.seed, std::move(now)}, launch);
    switcher_->addDoor(Door::Records, [this](const PageContext& context) {
        return std::make_unique<RecordsPage>(context, *switcher_);
    });
    makeActions();
    makeJobs();
    keys_ = std::make_unique<WindowKeys>(*this, *switcher_, *actions_, frame.card());
    geometry_ = std::make_unique<WindowGeometry>(*this, frame, settings_);
    connectParts(history);

    present(settings_);
    switcher_->start(launch, std::move(unfinished));
    backups_.takeDrops([this] { return switcher_->door() == Door::Records; });
    switcher_->page().flush();
    if (!launch.failure.isEmpty()) {
        QTimer::singleShot(0, this, [this, cause = launch.failure] {
            warn(*this, tr("Cannot open the board"), cause);
        });
    }
}

MainWindow::~MainWindow() = default;

void MainWindow::makeActions() {
    const QMap<Menu, QMenu*> menus{{Menu::File, ui_->fileMenu},       {Menu::Play, ui_->playMenu},
                                   {Menu::Games, ui_->gamesMenu},     {Menu::Coach, ui_->coachMenu},
                                   {Menu::Records, ui_->recordsMenu}, {Menu::View, ui_->viewMenu},
                                   {Menu::Help, ui_->helpMenu}};
    actions_ =
        std::make_unique<CommandActions>(*this, menus, WindowCommands::with(switcher_->games()),
                                         [this](const QString& id) { return choicesOf(id); });
    // The menus stand behind one button, unless the system has a place of its own for them.
    ui_->menuBar->setVisible(ui_->menuBar->isNativeMenuBar());
}

void MainWindow::makeJobs() {
    using Tab = RecordsView::Tab;
    const auto toggling = [this](const Setting<bool>& setting) {
        return [this, &setting] { adopt(settings_.with(setting, !settings_[setting])); };
    };
    jobs_ = {
        {command::kBest, [this] { showRecords(Tab::Best); }},
        {command::kStatistics, [this] { showRecords(Tab::Statistics); }},
        {command::kProgress, [this] { showRecords(Tab::Progress); }},
        {command::kHistory, [this] { showRecords(Tab::History); }},
        {command::kAchievements, [this] { showRecords(Tab::Achievements); }},
        {command::kCalendar, [this] { showRecords(Tab::Daily); }},
        {command::kBackUp, [this] { backups_.chooseBackup(); }},
        {command::kImport, [this] { backups_.chooseImport(); }},
        {command::kImportFolder, [this] { backups_.chooseFolder(); }},
        {command::kSpeedFigures, toggling(kSpeedFigures)},
        {command::kMute, toggling(kMuted)},
        {command::kFullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }},
        {command::kChooseTheme, {}},
        {command::kChooseLanguage, {}},
        {command::kMenu, [this] { showMenu(); }},
        {command::kSettings, [this] { editSettings(false); }},
        {command::kHelp,
         [this] { showGuide(*this, switcher_->games(), switcher_->owner().key, keyMap_); }},
        {command::kAbout, [this] { showAbout(this); }},
        {command::kQuit, [this] { close(); }},
    };
    const Games& games = switcher_->games();
    for (const DoorSign& sign : WindowCommands::doorsOf(games)) {
        jobs_[sign.command] = [this, door = sign.door] { switcher_->showDoor(door); };
    }
    for (qsizetype place = 0; place < games.size(); ++place) {
        jobs_[command::toShow(games[place])] = [this, key = games[place].key] {
            switcher_->showGame(key);
        };
        for (const Command& command :
             games[place].commands ? games[place].commands() : QList<Command>()) {
            if (scopeOf(command.id) == "all") {
                jobs_[command.id] = [this, place, id = command.id] {
                    // The page that is shown may have its own way to do it.
                    Page& shown = switcher_->page();
                    (shown.status().commands.contains(id) ? shown : switcher_->gameAt(place))
                        .run(id);
                };
            }
        }
    }
}

void MainWindow::connectParts(records::AsyncHistory& history) {
    Frame& frame = *ui_->frame;
    connect(switcher_.get(), &GameSwitcher::pageMade, this, &MainWindow::listenTo);
    connect(switcher_.get(), &GameSwitcher::resumeFailed, &storeNotices_, &StoreNotices::giveUpOn);
    connect(&storeNotices_, &StoreNotices::changed, this,
            [this] { switcher_->page().markChanged(); });
    connect(actions_.get(), &CommandActions::triggered, this, &MainWindow::runForPlayer);
    connect(actions_.get(), &CommandActions::chosen, this, &MainWindow::choose);
    connect(&frame, &Frame::firstPainted, this, &MainWindow::finishStarting, Qt::QueuedConnection);
    connect(&frame, &Frame::commandWanted, this, &MainWindow::runForPlayer);
    connect(&frame.header(), &Header::levelChosen, this,
            [this](int place) { choose(command::kLevel, place); });
    connect(&frame.doorBar(), &DoorBar::listWanted, this,
            [this](const QString& id, QWidget& under) {
                popUp(id.isEmpty() ? *ui_->gamesMenu : *actions_->action(id)->menu(), under);
            });
    connect(&frame.card(), &NoticeCard::offerAccepted, this, [this] {
        switcher_->page().flush(); // A second click must not find the same offer.
        switcher_->page().view().setFocus();
    });
    connect(geometry_.get(), &WindowGeometry::settled, this, [this] {
        const Settings sized = geometry_->noted(settings_);
        store_.save(std::exchange(settings_, sized), sized);
    });
    connect(&history, &records::AsyncHistory::earned, &frame,
            [&frame](const records::Achievement& earned) {
                frame.toasts().post({earned.glyph, tr("Achievement: %1").arg(earned.title),
                                     earned.description, true});
            });
    connect(&store_, &SettingsStore::writingFailed, &frame, [&frame](const QString& path) {
        frame.toasts().post(
            {"warning", tr("The settings cannot be saved"),
             tr("%1 cannot be written, so changes last until you quit.").arg(path)});
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, switcher_.get(),
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationSuspended) {
                    switcher_->setHeld(Hold::Player, true);
                }
            });
}

void MainWindow::listenTo(Page& page) {
    Frame& frame = *ui_->frame;
    connect(&page, &Page::statusChanged, this, &MainWindow::showStatus);
    connect(&page, &Page::readingsChanged, &frame, &Frame::showReadings);
    connect(&page, &Page::replayMarksChanged, &frame.reviewBar(), &ReviewBar::showMarks);
    connect(&page, &Page::toastWanted, &frame.toasts(), &Toasts::post);
    connect(&page, &Page::settingsLearned, this, &MainWindow::adopt);
    connect(&page, &Page::commandWanted, this, &MainWindow::run);
    if (const auto* const game = qobject_cast<GamePage*>(&page)) {
        connect(game, &GamePage::settingsWanted, this, &MainWindow::restartWith);
        connect(game, &GamePage::ownLevelWanted, this, [this] { editSettings(true); });
        connect(game, &GamePage::settingsImplied, this, [this](const Settings& settings) {
            settings_ = settings;
            present(settings_);
        });
    }
}

// Does what the first frame does not need.
void MainWindow::finishStarting() {
    QApplication::setWindowIcon(applicationIcon());
    sound_.prepare();
    storeNotices_.lookForRescues();
}

void MainWindow::runForPlayer(const QString& id) {
    if (id == WindowCommands::toOpen(switcher_->door())) {
        switcher_->page().goHome();
    }
    run(id);
}

void MainWindow::run(const QString& id) {
    switcher_->page().flush();
    if (jobs_.contains(id)) {
        jobs_[id]();
    } else if (actions_->action(id)->isEnabled()) {
        switcher_->page().run(id);
    }
    switcher_->page().markChanged(); // A button that ticked itself may have to go back.
}

Choices MainWindow::choicesOf(const QString& id) {
    Choices choices;
    if (id == command::kLevel) {
        const Status status = switcher_->page().status();
        choices.current = status.level;
        for (const LevelBox::Entry& entry : status.levels) {
            choices.texts << (entry.detail.isEmpty() ? entry.text
                                                     : entry.text + '\t' + entry.detail);
        }
    } else if (id == command::kChooseTheme || id == command::kChooseLanguage) {
        const bool theme = id == command::kChooseTheme;
        const ChoiceSetting<QString>& setting = theme ? kTheme : kLanguage;
        choices.current = setting.values.indexOf(settings_[setting]);
        for (const QString& value : setting.values) {
            choices.texts << (theme ? LookNames::ofTheme : LookNames::ofLanguage)(value);
        }
    } else {
        choices = switcher_->page().choices(id);
    }
    return choices;
}

void MainWindow::choose(const QString& id, int place) {
    if (id == command::kChooseTheme || id == command::kChooseLanguage) {
        const ChoiceSetting<QString>& setting = id == command::kChooseTheme ? kTheme : kLanguage;
        adopt(settings_.with(setting, setting.values[place]));
    } else if (id == command::kLevel ? place < choicesOf(id).texts.size()
                                     : actions_->action(id)->isEnabled()) {
        switcher_->page().choose(id, place);
    }
}

void MainWindow::showStatus(Status status) {
    for (auto job = jobs_.keyBegin(); job != jobs_.keyEnd(); ++job) {
        status.commands[*job] = true;
    }
    status.ticked << command::toShow(switcher_->owner())
                  << WindowCommands::toOpen(switcher_->door());
    for (const auto& [id, on] : {std::pair{command::kMute, settings_[kMuted]},
                                 {command::kSpeedFigures, settings_[kSpeedFigures]},
                                 {command::kFullScreen, isFullScreen()}}) {
        if (on) {
            status.ticked << id;
        }
    }
    if (status.hasControls && status.notice.isQuiet()) {
        status.notice = storeNotices_.notice().value_or(status.notice);
    }
    const QString music = triesMusic_ ? "puzzles" : status.music;
    sound_.setMusic(isMinimized() ? QString() : music);
    actions_->show(status);
    ui_->frame->showStatus(status, switcher_->page(), switcher_->owner());
    geometry_->wrap(status.wrappedSize);
}

void MainWindow::popUp(QMenu& menu, QWidget& under) {
    forgetHover(under);
    const QFont font = ui_->frame->font();
    for (QMenu* const each : findChildren<QMenu*>()) {
        each->setFont(font);
    }
    // It opens towards the middle of the window.
    const bool leftwards = under.mapTo(this, under.rect().center()).x() > width() / 2;
    const int overhang = menu.isEmpty() ? 0 : menu.sizeHint().width() - under.width();
    const int left = leftwards ? -overhang : 0;
    menu.popup(under.mapToGlobal(
        QPoint(isRightToLeft() ? left + under.width() + overhang : left, under.height())));
}

void MainWindow::showMenu() {
    auto* menu = findChild<QMenu*>("mainMenu");
    if (menu == nullptr) {
        menu = new QMenu(this);
        menu->setObjectName("mainMenu");
        menu->addActions(ui_->menuBar->actions());
    }
    popUp(*menu, ui_->frame->menuButton());
}

void MainWindow::showRecords(RecordsView::Tab tab) {
    if (tab == RecordsView::Tab::Daily && !switcher_->game().recordsSpec().daily) {
        switcher_->showGame(switcher_->games().first().key);
    }
    switcher_->showDoor(Door::Records);
    static_cast<RecordsPage&>(switcher_->page()).turnTo(tab);
}

void MainWindow::adopt(const Settings& settings) {
    const Settings before = std::exchange(settings_, geometry_->noted(settings));
    store_.save(before, settings_);
    present(settings_);
    switcher_->follow(before, settings_);
}

void MainWindow::restartWith(const Settings& settings) {
    GamePage& game = switcher_->game();
    const bool sameGame = !game.dealsOtherwise(settings, settings_);
    adopt(settings);
    if (sameGame) {
        game.newGame();
    }
    game.view().setFocus();
}

void MainWindow::present(const Settings& settings) {
    if (std::exchange(language_, settings[kLanguage]) != settings[kLanguage]) {
        applyLanguage(language_);
        ui_->retranslateUi(this);
        actions_->rename(WindowCommands::with(switcher_->games()));
    }
    Frame& frame = *ui_->frame;
    if (theme_.key != themeInUse(settings)) {
        theme_ = Theme::load(themeInUse(settings));
        useTheme(theme_);
        frame.takeTheme();
    }
    const QList<Command>& commands = actions_->commands();
    keyMap_ = keyMapOf(commands, settings);
    actions_->setKeys(keyMap_);
    keys_->setKeys(keyMap_);
    frame.doorBar().setCommands(WindowCommands::doorsOf(switcher_->games()), commands, keyMap_);
    frame.header().setCommands(commands, keyMap_);
    frame.pauseCover().setKeyName(keyName(keyMap_[command::kPause]));
    sound_.setVolume(settings[kVolume]);
    sound_.setMusicVolume(settings[kMusicVolume]);
    sound_.setMuted(settings[kMuted]);
    switcher_->apply(settings, theme_, keyMap_);
}

void MainWindow::editSettings(bool ownLevel) {
    const auto endsGame = [game = QPointer(&switcher_->game()),
                           before = settings_](const Settings& settings) {
        return game && game->isInProgress() && game->dealsOtherwise(settings, before);
    };
    auto* dialog = new SettingsDialog(switcher_->games(), settings_, endsGame, this);
    dialog->openOn(switcher_->owner().key, ownLevel);
    connect(dialog, &SettingsDialog::edited, switcher_.get(),
            [this](const Settings& settings) { present(settings); });
    connect(dialog, &SettingsDialog::volumeTried, &sound_, [this] { sound_.play("dig-3"); });
    connect(dialog, &SettingsDialog::musicTried, &sound_, [this] { triesMusic_ = true; });
    connect(dialog, &QDialog::finished, switcher_.get(), [this, dialog](int result) {
        triesMusic_ = false;
        result == QDialog::Accepted ? adopt(dialog->settings()) : present(settings_);
    });
    openDialog(dialog);
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked) {
        switcher_->setHeld(Hold::Dialog, type == QEvent::WindowBlocked);
    } else if (type == QEvent::Hide || type == QEvent::Show) {
        switcher_->setHeld(Hold::Hidden, type == QEvent::Hide || isMinimized());
    } else if (type == QEvent::ThemeChange && isVisible() &&
               !Theme::keys().contains(settings_[kTheme])) {
        forgetSystemLook();
        QTimer::singleShot(0, this, [this] { present(settings_); });
    }
    return QMainWindow::event(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange && geometry_) {
        switcher_->setHeld(Hold::Hidden, isMinimized());
        switcher_->page().markChanged();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() == Qt::AltModifier) {
        for (const QAction* const title : ui_->menuBar->actions()) {
            if (title->isVisible() &&
                QKeySequence::mnemonic(title->text()) == combinationOf(*event)) {
                popUp(*title->menu(), ui_->frame->menuButton());
                return;
            }
        }
    }
    if (!keys_->press(*event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace surefoot
