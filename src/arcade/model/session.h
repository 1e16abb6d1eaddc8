#pragma once

#include "arcade/model/countdown.h"
#include "arcade/model/run.h"
#include "records/autosaver.h"
#include "runtime/playback.h"

namespace surefoot::arcade {

/// One game of Blocks or Candy with its clock, its record and its replay. Every input goes through
/// here, and what it caused waits in the game's events.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Rulebook rulebook, records::AsyncHistory& history, TimeSource now);

    void newGame(const Start& start, records::Standing standing);
    /// A move of the player's. It skips a countdown, and the first one enters the game in the
    /// history.
    void play(Input input);
    /// An input that is no move, such as a setting. It is taken while paused too.
    void adjust(Input input);
    /// Runs on to the clock's time.
    void advance();
    void markAssisted();

    // These two throw InputError, and then change nothing.
    void resume(const records::StoredGame& stored);
    void watch(const records::StoredGame& stored);
    /// Replays the game that has just ended.
    void watchAgain();
    /// Pauses the replay there.
    void showInstant(Instant instant);
    /// Back to the end of that game, or to the one that was in play. False if there is neither.
    bool stopWatching();

    bool isWatching() const { return shownInputs_.has_value(); }
    bool isFinished() const { return isWatching() || game_->isOver(); }
    bool isInProgress() const { return started_ && !isFinished(); }
    bool takesInput() const { return !isFinished() && !clock_.isPaused(); }

    /// What the countdown shows, or 0.
    int beat() const { return beat_; }

    /// As it is shown. `Game` is the class that the rulebook makes.
    template <typename Game>
    Game& game() const {
        return static_cast<Game&>(*game_);
    }
    const Run& run() const { return run_; }
    const Rulebook& rulebook() const { return rulebook_; }
    /// Of the game as it is shown.
    records::Entry entry() const;
    const std::optional<records::Receipt>& receipt() const { return autosaver_.receipt(); }
    GameClock& clock() { return clock_; }
    Playback& playback() { return playback_; }

signals:
    /// Another game, or another moment of this one. Nothing led up to it.
    void jumped();
    /// A new game was dealt.
    void began();
    /// Its clock began to run.
    void started();
    void played();
    void beatChanged(int beat);
    /// The game may have events to show.
    void advanced();
    void ended();
    /// Whether it is assisted, or its receipt.
    void labelsChanged();

private:
    bool feed(Input input);
    void announce();
    void tickOrRest();
    void countDown(bool begins);
    void tellBeat();
    records::Judge judge() const;
    void closeRecord();
    void replace(Run run, bool watching);
    void show(Milliseconds time, bool flowing);
    records::Recording recording(bool whole);

    Rulebook rulebook_;
    Run run_;
    std::unique_ptr<Simulation> game_;
    /// While watching: how many of the inputs have been played.
    std::optional<std::size_t> shownInputs_;
    bool watchingStored_ = false;
    bool started_ = false;
    std::size_t savedInputs_ = 0;
    Countdown countdown_;
    int beat_ = 0;
    QTimer ticker_;
    GameClock clock_;
    Playback playback_;
    records::Autosaver autosaver_;
};

} // namespace surefoot::arcade
