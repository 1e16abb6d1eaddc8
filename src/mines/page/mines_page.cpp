#include "mines/page/mines_page.h"

#include "mines/formats/any_file.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/page/board_saver.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_records_spec.h"
#include "mines/page/mines_settings.h"
#include "mines/page/mines_status.h"
#include "mines/records/entries.h"
#include "mines/records/replay_import.h"
#include "mines/solver/daily.h"
#include "page/names.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QtMath>

namespace surefoot::mines {

MinesPage::MinesPage(const PageContext& context)
    : history_(context.history),
      model_(context.now),
      autosaver_(model_, context.history),
      coach_(model_),
      review_(model_, context.now),
      board_(model_, coach_, context, "boardView"),
      opener_(*context.stage.window(), [this] { return model_.isInProgress(); }),
      playerRecords_(context.history),
      study_(context.history),
      guide_(*this, model_, coach_, playerRecords_),
      speed_(*this, board_, context),
      seed_(context.seed) {
    afterMistake_.setSingleShot(true);
    afterMistake_.setInterval(1500);
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    listen();
}

void MinesPage::listen() {
    const auto changesOn = [this](auto* sender, auto... signal) {
        (connect(sender, signal, this, &Page::markChanged), ...);
    };
    changesOn(&patience_, &QTimer::timeout);
    changesOn(&model_, &MinesModel::labelsChanged, &MinesModel::tilesRevealed,
              &MinesModel::tileFlagged, &MinesModel::gameJumped, &MinesModel::layingFailed,
              &MinesModel::waitChanged);
    changesOn(&model_.clock(), &GameClock::pausedChanged);
    changesOn(&coach_, &Coach::hintChanged, &Coach::oddsChanged, &Coach::showingOddsChanged);
    changesOn(&review_, &ReviewSession::changed);
    changesOn(&guessChoices_, &LiveChoices::changed);
    changesOn(&playerRecords_, &PlayerRecords::changed);
    connect(&board_.input, &BoardInput::pressingChanged, this, [this] {
        if (theme().bevelled) { // Only there does it show, on the face.
            markChanged();
        }
    });
    connect(&autosaver_.autosaver(), &records::Autosaver::receiptChanged, this,
            &MinesPage::takeReceipt);
    connect(&review_.playback(), &Playback::timeChanged, this, &MinesPage::showPointer);
    connect(&review_.playback(), &Playback::timeChanged, this, &Page::markTicked);
    connect(&speed_.comparison(), &Comparison::timeChanged, this, &MinesPage::showPointer);
    connect(&speed_.comparison(), &Comparison::timeChanged, this, &Page::markTicked);
    connect(&model_.clock(), &GameClock::secondsChanged, this, &Page::markTicked);
    connect(&review_, &ReviewSession::changed, this, &Page::replayMarksChanged);
    connect(&model_, &MinesModel::pendingChanged, this,
            [this](bool pending) { pending ? patience_.start() : patience_.stop(); });
    connect(&model_, &MinesModel::gameJumped, this, [this] {
        if (!model_.isFinished() && model_.deal().origin == Origin::Practice) {
            implySettings();
        } else if (model_.game().isOver()) {
            board_.view.bringIntoView(model_.game().moves().back().tile);
        }
    });
    connect(&model_, &MinesModel::watchingEnded, this, [this] {
        if (!comeBack()) {
            newGame();
        }
    });
    connect(&coach_, &Coach::hintChanged, this,
            [this] { explainsLoss_ = explainsLoss_ && coach_.isExplaining(); });
    connect(&model_, &MinesModel::gameEnded, this, [this](bool won) {
        if (!won && model_.deal().isStrict()) {
            afterMistake_.start();
        }
    });
    connect(&model_, &MinesModel::gameJumped, &afterMistake_, &QTimer::stop);
    connect(&afterMistake_, &QTimer::timeout, this, &MinesPage::explainLoss);
    connect(&study_, &HistoryStudy::finished, this, &MinesPage::takeInsights);
    connect(&model_, &MinesModel::gameReset, &opener_, &BoardOpener::cancel);
    connect(&opener_, &BoardOpener::opened, this, &MinesPage::openBoard);
}

void MinesPage::takeSettings() {
    study_.setOwnNames(settings()[kOwnNames]);
    board_.apply(settings(), theme(), keys());
    board_.view.setFixedTileSize(tileSizeIn(settings()), settings()[kWrapsBoard]);
    board_.view.setTurning(settings()[kTallBoards] == TallBoards::Automatic &&
                           !settings()[kWrapsBoard]);
}

void MinesPage::setShown(bool shown) {
    GamePage::setShown(shown);
    if (shown) { // Games may have been deleted meanwhile.
        playerRecords_.reload();
    } else {
        guessChoices_.stop();
    }
}

void MinesPage::takeReceipt() {
    if (receipt()) {
        playerRecords_.reload();
        settings()[kOrder] == kWeakestKey ? study_.studyAll() : study_.studyOne(receipt()->entry);
        speed_.measurer().measureOne(receipt()->entry.id);
        if (receipt()->isPersonalBest()) {
            board_.scene.celebrateBest();
        }
    }
    markChanged();
}

void MinesPage::takeInsights() {
    const Settings advised = settingsAdvised(settings(), *study_.insights());
    if (advised == settings()) {
        return;
    }
    const bool awaitsAdvice = model_.game().phase() == Phase::Ready && !model_.pendingDig() &&
                              model_.setup() == gameSetupOf(settings());
    emit settingsLearned(advised);
    if (awaitsAdvice && model_.setup() != gameSetupOf(settings())) {
        newGame();
    }
}

// New advice is for the next game, and never ends this one.
bool MinesPage::dealsOtherwise(const Settings& these, const Settings& those) const {
    return gameSetupOf(these.with(kWeakest, those[kWeakest])) != gameSetupOf(those);
}

std::optional<Settings> MinesPage::settingsFor(int level) const {
    const std::vector<Level> levels = levelsOn(settings()[kGrid]);
    return level < std::ssize(levels) ? std::optional(settings().with(kLevel, levels[level]))
                                      : std::nullopt;
}

void MinesPage::implySettings() {
    if (model_.setup() && model_.setup() != gameSetupOf(settings())) {
        emit settingsImplied(settingsPlaying(settings(), *model_.setup()));
    }
}

Choices MinesPage::choices(const QString& command) {
    const auto listOf = [this](const auto& setting, auto nameOf) {
        // A fixed board has neither a mode nor a grade, so then none is ticked.
        Choices choices{{}, model_.setup() ? setting.values.indexOf(settings()[setting]) : -1};
        for (const auto& value : setting.values) {
            choices.texts << nameOf(value);
        }
        return choices;
    };
    if (command == command::kChooseOrder) {
        Choices orders = listOf(kOrder, &MinesNames::ofOrder);
        for (const auto& [family, key] : kFamilyKeys) {
            if (const qsizetype place = kOrder.values.indexOf(keyOf(Idea{family})); place >= 0) {
                orders.groups[place] = orders.texts[place];
            }
        }
        return orders;
    }
    const auto nameOf = [](auto value) { return MinesNames::of(value); };
    if (command == command::kChooseMode) {
        Choices modes = listOf(kMode, nameOf);
        for (const Mode mode : kMode.values) {
            modes.tips << MinesNames::promiseOf(kindOf(mode));
        }
        return modes;
    }
    return command == command::kChooseGrid ? listOf(kGrid, nameOf) : listOf(kGrade, nameOf);
}

void MinesPage::choose(const QString& command, int place) {
    if (command == command::kChooseMode) {
        emit settingsWanted(settings().with(kMode, kMode.values[place]));
    } else if (command == command::kChooseGrid) {
        emit settingsWanted(settings().with(kGrid, kGrid.values[place]));
    } else if (command == command::kChooseGrade) {
        emit settingsWanted(settings().with(kGrade, kGrade.values[place]));
    } else if (command == command::kChooseOrder) {
        emit settingsWanted(settings().with(kOrder, kOrder.values[place]));
    } else {
        GamePage::choose(command, place);
    }
}

void MinesPage::runOwn(const QString& command) {
    using namespace command;
    const QDate today = QDate::currentDate();
    const std::pair<QString, std::function<void()>> jobs[] = {
        {kRetry, [this] { askBeforeEnding([this] { retry(); }); }},
        {kDaily,
         [this, today] {
             const auto play = [this, today] { playDaily(today); };
             dayInPlay() == today ? play() : askBeforeEnding(play);
         }},
        {kGuidedGame,
         [this] {
             askBeforeEnding([this] {
                 emit showWanted();
                 guide_.start(nextRandom());
                 implySettings();
             });
         }},
        {kHint, [this] { advanceHint(); }},
        {kOdds,
         [this] {
             coach_.dismissHint(); // A hint has the board to itself.
             coach_.setShowingOdds(!coach_.isShowingOdds());
         }},
        {kUndo, [this] { model_.undo(); }},
        {kReview, [this] { toggleReview(); }},
        {kReplay, [this] { review_.watch(); }},
        {kOpen, [this] { opener_.chooseFile(); }},
        {kPaste, [this] { opener_.paste(); }},
        {kExport, [this] { exportGame(); }},
        {kShare, [this] { share(); }},
        {kCopy,
         [this] { QGuiApplication::clipboard()->setText(positionText(model_.game().position())); }},
        {kEdit, [this] { analyse(); }},
        {kPlaySketch,
         [this] {
             opener_.openBytes(textOf(sketchOf(settings()[kSketch])).replace('|', '\n').toUtf8(),
                               tr("The board from Analyse"), true);
         }},
        {kWrap,
         [this] { emit settingsLearned(settings().with(kWrapsBoard, !settings()[kWrapsBoard])); }},
    };
    for (const auto& [id, job] : jobs) {
        if (id == command) {
            job();
            return;
        }
    }
    if (!speed_.run(command)) {
        board_.run(command, *this);
    }
}

void MinesPage::advanceHint() {
    const StudiedMove* const move = review_.moveInQuestion();
    if (canExplainLoss()) {
        explainLoss();
    } else if (coach_.isExplaining() && coach_.page() + 1 == coach_.pageCount()) {
        endExplanation();
    } else if (move != nullptr && move->subject && coach_.hintStep() == Coach::Step::None) {
        coach_.explain(*move->subject);
    } else {
        coach_.advanceHint();
    }
}

bool MinesPage::canExplainLoss() const {
    return !review_.isOpen() && review_.losingMove() && review_.losingMove()->subject;
}

void MinesPage::explainLoss() {
    if (canExplainLoss() && !review_.isJudging()) {
        review_.showLoss();
        coach_.explain(*review_.losingMove()->subject);
        explainsLoss_ = coach_.isExplaining();
    }
}

void MinesPage::endExplanation() {
    explainsLoss_ ? review_.close() : coach_.dismissHint();
}

void MinesPage::practise(Idea idea) {
    endExplanation();
    emit settingsLearned(settingsDrilling(settings(), idea));
    emit commandWanted(command::kTrain);
}

void MinesPage::toggleReview() {
    if (review_.playback().isPlaying()) {
        review_.playback().pause();
    } else {
        review_.isOpen() || review_.isJudging() ? review_.close() : review_.open();
    }
}

// The editor shows the odds, so for a game in play that is help.
void MinesPage::analyse() {
    if (model_.isInProgress()) {
        model_.markAssisted();
    }
    openInEditor(model_.game().position(), {});
}

void MinesPage::openInEditor(const Position& position, const QString& picture) {
    emit settingsLearned(settings().with(kSketch, textOf(position)).with(kSketchPicture, picture));
    emit commandWanted(command::kAnalyse);
}

// Not in the Forgiving mode, where a guess costs nothing.
void MinesPage::weighGuess() {
    const StudiedMove* const judged = review_.moveInQuestion();
    const Move* const move = judged == nullptr ? nullptr : &model_.record().moves()[judged->move];
    if (move != nullptr && judged->judgement == Judgement::ForcedGuess &&
        move->action == Action::Dig && model_.kind() != BoardKind::Forgiving &&
        model_.game().openedCount() > 0) {
        guessChoices_.weigh(model_.game().position(), move->tile);
    } else {
        guessChoices_.stop();
    }
}

// Copies the share code. It shows where the mines are, so for a game in play that is help.
void MinesPage::share() {
    QGuiApplication::clipboard()->setText(shareCode(model_.layoutToShare()));
    model_.markAssisted();
    emit toastWanted({"share", tr("Share code copied"),
                      model_.isFinished()
                          ? tr("Whoever pastes it gets this board.")
                          : tr("It holds the mines, so this game counts as assisted.")});
}

// Exports the game. A file shows where the mines are, so a game in play is assisted from then on.
void MinesPage::exportGame() {
    const Provenance provenance =
        model_.isWatching()
            ? watched_
            : provenanceOf(model_.deal(), model_.isAssisted() || !model_.isFinished(),
                           autosaver_.autosaver().startedAt(), settings()[kPlayerName]);
    exportBoard(*view().window(),
                model_.record().phase() == Phase::Ready ? BoardFile(*model_.game().layout())
                                                        : BoardFile(model_.saved().replay),
                provenance, [this] { model_.markAssisted(); });
}

Random MinesPage::nextRandom() {
    return Random(seed_.value_or(QRandomGenerator::system()->generate64()), gamesDealt_++);
}

void MinesPage::newGame() {
    model_.newGame(gameSetupOf(settings()), nextRandom(), seed_ ? Origin::Known : Origin::Fresh);
    if (settings()[kOrder] == kWeakestKey && !study_.insights()) {
        study_.studyAll();
    }
}

bool MinesPage::isWorthAQuestion() {
    const bool rankedDaily = dayInPlay().isValid() && model_.deal().origin == Origin::Fresh;
    return (rankedDaily && isInProgress()) || GamePage::isWorthAQuestion();
}

void MinesPage::open(const std::any& opened) {
    if (const auto* const file = std::any_cast<UnsureFile>(&opened)) {
        newGame();
        opener_.openBytes(file->bytes, file->name, false, file->mines);
        return;
    }
    const auto& [board, provenance] = std::any_cast<const OpenedBoard&>(opened);
    openBoard(board, provenance);
}

void MinesPage::openBoard(const BoardFile& board, const Provenance& provenance) {
    if (provenance.picture) {
        openInEditor(std::get<Position>(board), textOf(*provenance.picture));
        return;
    }
    emit showWanted();
    if (const std::optional<Challenge> challenge = challengeIn(board, provenance)) {
        speed_.startRace(*challenge);
    } else if (const auto* const layout = std::get_if<Layout>(&board)) {
        model_.loadLayout(*layout);
    } else if (const auto* const replay = std::get_if<Replay>(&board)) {
        watched_ = provenance;
        isWatchedOwn_ = false;
        watch({.replay = *replay, .assisted = provenance.mode == ReplayMode::Assisted});
    } else {
        model_.loadPosition(std::get<Position>(board));
    }
}

void MinesPage::playDaily(QDate day) {
    comeBack();
    if (dayInPlay() == day && !model_.isFinished()) {
        return;
    }
    const auto [unfinished, tried] =
        records::awaited(history_.promise([day](records::HistoryStore& store) {
            bool found = false;
            store.use(
                [&](records::Database& database) { found = readDailies(database).contains(day); });
            return std::pair(store.takeUnfinished(kGameKey, day), found);
        }));
    try {
        if (unfinished) {
            use(*unfinished, Use::Continue);
            return;
        }
    } catch (const InputError& error) {
        emit resumeFailed(unfinished->entry, error.message());
    }
    const bool ranked = !tried && day == QDate::currentDate();
    model_.loadLayout(dailyBoard(day.year(), day.month(), day.day()),
                      {.origin = ranked ? Origin::Fresh : Origin::Known, .day = day});
}

void MinesPage::retry(const SavedGame& game) {
    model_.loadLayout(game.deal.isStrict() ? game.replay.layout : *game.replay.played().layout(),
                      {.day = game.deal.day, .rival = game.deal.rival});
}

void MinesPage::watch(SavedGame game, records::SaveHandle handle, bool judgedFirst) {
    autosaver_.watch(std::move(game), std::move(handle));
    judgedFirst ? review_.open() : review_.watch();
}

void MinesPage::use(const records::StoredGame& game, Use use) {
    if (use == Use::Continue) {
        autosaver_.resume(game);
        implySettings();
        return;
    }
    SavedGame saved = decode(game.entry, game.recording);
    const std::optional<QString> player = game.entry.category.player();
    const Provenance provenance = player
                                      ? provenanceOfImport(game.entry)
                                      : provenanceOf(saved.deal, saved.assisted,
                                                     game.entry.startedAt, settings()[kPlayerName]);
    if (use == Use::Export) {
        exportBoard(*view().window(), saved.replay, provenance);
    } else if (use == Use::Retry) {
        saved.deal.rival.reset();
        retry(saved);
    } else if (use == Use::Race) {
        speed_.startRace(challengeOf(saved.replay, player.value_or(QString()), saved.assisted));
    } else {
        watched_ = provenance;
        isWatchedOwn_ = !player;
        watch(std::move(saved), game.handle, use == Use::Review);
    }
}

std::optional<QString> MinesPage::watchedPlayer() const {
    return model_.isWatching() && !isWatchedOwn_ ? std::optional(plainName(watched_.player))
                                                 : std::nullopt;
}

QString MinesPage::watchedSource() const {
    return watchedPlayer()
               ? Names::joined({*watchedPlayer(),
                                QLocale().toString(watched_.started.date(), QLocale::ShortFormat),
                                plainName(watched_.program)})
               : QString();
}

Playback* MinesPage::replay() {
    if (speed_.comparison().kind() != Comparison::Kind::None) {
        return speed_.comparison().playback();
    }
    return review_.isOpen() ? &review_.playback() : nullptr;
}

void MinesPage::stepReplay(ReplayStep step) {
    using enum ReplayStep;
    if (speed_.comparison().playback() != nullptr) {
        speed_.comparison().step(step);
        return;
    }
    const std::vector<StudiedMove>& moves = review_.moves();
    const int way = step == First || step == FarBack || step == Back ? -1 : 1;
    int to = review_.step() + way;
    if (step == First || step == Last) {
        to = way < 0 ? 0 : static_cast<int>(moves.size());
    } else if (step == FarBack || step == FarOn) {
        while (to >= 0 && to < std::ssize(moves) && moves[to].judgement == Judgement::Proved &&
               !review_.isLongThink(to)) {
            to += way;
        }
        to = to < std::ssize(moves) ? to : -1;
    }
    review_.goTo(to);
}

ReplayMarks MinesPage::replayMarks() {
    return speed_.comparison().kind() == Comparison::Kind::None ? marksOf(model_, review_)
                                                                : ReplayMarks();
}

Readings MinesPage::readings() {
    const Comparison& comparison = speed_.comparison();
    const Game& game =
        (comparison.kind() == Comparison::Kind::IdealGame ? comparison.secondModel() : model_)
            .game();
    const Milliseconds time = replay() != nullptr ? replay()->time() : clock().elapsed();
    return {{{"flag", tr("Flags left"), game.phase() == Phase::Won ? 0 : game.flagsLeft()},
             {"clock", Names::ofSecondsPlayed(), secondsRoundedUp(time)}}};
}

Status MinesPage::gameStatus() {
    return statusOf(*this);
}

records::Category MinesPage::category() const {
    // An opened board has no records to speak of.
    const GameSetup usual = gameSetupOf(settings());
    return model_.setup() || dayInPlay().isValid()
               ? categoryOf(model_.deal(), model_.game().position().size())
               : categoryOf({usual}, usual.size);
}

RecordsSpec MinesPage::recordsSpec() {
    speed_.measurer().measureAll();
    return recordsSpecOf(category(), countersIn(settings()));
}

void MinesPage::showPointer() {
    // Not over a verdict, whose numbers it would hide.
    const Playback* const playback = replay();
    const bool shown = playback != nullptr && review_.moveInQuestion() == nullptr &&
                       !review_.showsSummary() && !coach_.isExplaining();
    const PointerPath path = shown ? pointerPathAt(model_, playback->time()) : PointerPath();
    if (shown && playback->isPlaying() && !path.tail.isEmpty()) {
        board_.view.bringIntoView(model_.game().grid().clamped(
            {qFloor(path.tail.last().x()), qFloor(path.tail.last().y())}));
    }
    board_.scene.setPointerPath(path);
}

void MinesPage::refreshView() {
    weighGuess();
    const Comparison& comparison = speed_.comparison();
    board_.annotate(comparison.kind() == Comparison::Kind::None
                        ? annotationsOf(model_, coach_, review_)
                        : comparison.annotations());
    speed_.refreshView(theme());
    showPointer();
    playerRecords_.follow(category());
}

} // namespace surefoot::mines
