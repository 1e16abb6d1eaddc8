#include "arcade/model/session.h"

#include "records/bytes.h"

namespace surefoot::arcade {

using records::Outcome;

Session::Session(Rulebook rulebook, records::AsyncHistory& history, TimeSource now)
    : rulebook_(std::move(rulebook)),
      game_(rulebook_.make({.level = 1})),
      countdown_(now),
      clock_([this] { return countdown_.now(); }),
      playback_({[this] { return run_.time; },
                 [this](Milliseconds time, bool flowing) { show(time, flowing); }},
                std::move(now)),
      autosaver_(history, clock_,
                 {[this] { return entry(); },
                  [this](bool whole) { return recording(whole); },
                  {},
                  [this] { return judge(); },
                  rulebook_.achievements}) {
    connect(&autosaver_, &records::Autosaver::receiptChanged, this, &Session::labelsChanged);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Session::advance);
    connect(&clock_, &GameClock::pausedChanged, this, &Session::tickOrRest);
    connect(&clock_, &GameClock::pausedChanged, this, [this](bool paused) { countDown(!paused); });
    for (const auto signal : {&Session::jumped, &Session::started, &Session::ended}) {
        connect(this, signal, this, &Session::tickOrRest);
    }
}

void Session::tickOrRest() {
    isInProgress() && !clock_.isPaused() ? ticker_.start(rulebook_.tickInterval) : ticker_.stop();
}

void Session::countDown(bool begins) {
    const bool counts = begins && isInProgress() && !clock_.isPaused() && rulebook_.countsDown &&
                        rulebook_.countsDown(run_.start);
    counts ? countdown_.begin() : countdown_.skip();
    tellBeat();
}

void Session::tellBeat() {
    if (const int beat = countdown_.beat(); std::exchange(beat_, beat) != beat) {
        emit beatChanged(beat);
    }
}

void Session::newGame(const Start& start, records::Standing standing) {
    closeRecord();
    autosaver_.turnTo();
    replace({.start = start, .standing = standing}, false);
    if (rulebook_.startsAtOnce) {
        started_ = true;
        clock_.start();
    }
    emit jumped();
    countDown(true);
    emit began();
}

void Session::closeRecord() {
    if (autosaver_.isFollowing()) {
        records::Entry last = entry();
        if (!game_->isOver()) {
            last.outcome = Outcome::Abandoned;
            if (rulebook_.restartsFreely && rulebook_.restartsFreely(run_.start)) {
                last.standing = records::Standing::Practice;
            }
        }
        autosaver_.end({.entry = last});
    }
}

records::Judge Session::judge() const {
    const bool isFair = run_.standing == records::Standing::FirstTry && !run_.assisted;
    return [own = isFair ? rulebook_.progressOf(*game_) : QList<records::ProgressUpdate>(),
            progressIn = rulebook_.progressIn](records::Database& database,
                                               const records::Entry& stored) {
        return progressIn && stored.outcome == Outcome::Won ? own + progressIn(database) : own;
    };
}

void Session::replace(Run run, bool watching) {
    playback_.pause();
    run_ = std::move(run);
    game_ = rulebook_.make(run_.start);
    shownInputs_ = watching ? std::optional<std::size_t>(0) : std::nullopt;
    watchingStored_ = watching;
    started_ = false;
    clock_.finish(run_.time);
    countDown(false);
}

void Session::play(Input input) {
    advance();
    if (!takesInput() || !feed(input)) {
        return;
    }
    countDown(false);
    if (!std::exchange(started_, true)) {
        clock_.start();
        emit started();
    }
    if (!autosaver_.isFollowing()) {
        autosaver_.begin(false);
    }
    announce();
    emit played();
}

void Session::adjust(Input input) {
    advance();
    if (!isFinished()) {
        feed(input);
    }
}

bool Session::feed(Input input) {
    const bool taken = game_->apply(input);
    if (taken) {
        run_.inputs.push_back({game_->time(), input});
    }
    return taken;
}

void Session::advance() {
    tellBeat();
    // Reading the clock can pause the game, and whoever hears of that may bring it up to date.
    const Milliseconds time = isInProgress() ? clock_.read() : 0;
    if (isInProgress() && time > game_->time()) {
        game_->advanceTo(time);
        announce();
    }
}

void Session::announce() {
    run_.time = game_->time();
    const bool over = game_->isOver();
    if (over) {
        clock_.finish(run_.time);
        closeRecord();
    }
    emit advanced();
    if (over) {
        emit ended();
    }
}

void Session::markAssisted() {
    if (!isFinished() && !std::exchange(run_.assisted, true)) {
        emit labelsChanged();
    }
}

void Session::resume(const records::StoredGame& stored) {
    Run run = decode(stored.entry, stored.recording, rulebook_);
    std::unique_ptr<Simulation> game = rulebook_.make(run.start);
    playUpTo(*game, run.inputs, run.time);
    if (game->isOver()) {
        throw records::RecordingReader::damaged();
    }
    game->forgetEvents();
    autosaver_.resume(stored, [&] {
        replace(std::move(run), false);
        game_ = std::move(game);
        started_ = true;
        clock_.startPaused();
    });
    emit jumped();
}

void Session::watch(const records::StoredGame& stored) {
    Run run = decode(stored.entry, stored.recording, rulebook_);
    autosaver_.watch(stored.handle, [&] { replace(std::move(run), true); });
    playback_.playFromStart();
}

void Session::watchAgain() {
    if (isFinished()) {
        shownInputs_ = 0;
        playback_.playFromStart();
    }
}

void Session::showInstant(Instant instant) {
    playback_.restAt(instant.time);
    game_ = rulebook_.make(run_.start);
    shownInputs_ = playUpTo(*game_, std::span(run_.inputs).first(instant.inputs), instant.time);
    game_->forgetEvents();
    emit jumped();
}

bool Session::stopWatching() {
    if (const std::optional<records::StoredGame> waiting = autosaver_.takeWaiting()) {
        resume(*waiting);
        return true;
    }
    if (!isWatching() || watchingStored_) {
        return false;
    }
    playback_.pause();
    show(run_.time, false);
    shownInputs_.reset();
    emit jumped();
    return true;
}

void Session::show(Milliseconds time, bool flowing) {
    if (time < game_->time()) {
        game_ = rulebook_.make(run_.start);
        shownInputs_ = 0;
    }
    *shownInputs_ += playUpTo(*game_, std::span(run_.inputs).subspan(*shownInputs_), time);
    if (flowing) {
        emit advanced();
    } else {
        game_->forgetEvents();
        emit jumped();
    }
}

records::Entry Session::entry() const {
    records::Entry entry{.category = rulebook_.categoryOf(run_.start),
                         .standing = run_.standing,
                         .assisted = run_.assisted,
                         .time = game_->time()};
    rulebook_.describe(*game_, entry);
    return entry;
}

records::Recording Session::recording(bool whole) {
    const std::size_t from = std::exchange(savedInputs_, run_.inputs.size());
    return encode(run_, whole ? std::nullopt : std::optional(from));
}

} // namespace surefoot::arcade
