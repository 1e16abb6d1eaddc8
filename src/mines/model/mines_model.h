#pragma once

#include "core/random.h"
#include "mines/model/deal.h"
#include "mines/model/pending_dig.h"
#include "mines/rules/journal.h"
#include "mines/rules/measures.h"
#include "runtime/game_clock.h"
#include "runtime/worker.h"

#include <QObject>

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

namespace surefoot::mines {

/// One game of Minesweeper with its clock. Every move goes through play(), and every change
/// comes out as a signal.
class MinesModel : public QObject {
    Q_OBJECT

public:
    /// What the model is doing. Within Playing, the game's phase tells the rest.
    enum class State {
        /// It takes moves, unless the game is over or paused.
        Playing,
        /// A dig waits for its board to be laid, or redrawn.
        Waiting,
        /// The last dig got no board. Another dig tries again.
        Refused,
        /// It shows an earlier moment of the game that was played here.
        LookingBack,
        /// It shows a moment of a game that was played before, or elsewhere.
        Watching,
    };

    explicit MinesModel(TimeSource now = uptime, QObject* parent = nullptr);

    /// The mines are laid at the first dig, on a worker.
    void newGame(const GameSetup& setup, Random random, Origin origin = Origin::Fresh);
    /// Played exactly as given. It is a fixed board until a worker proves it from its start.
    void loadLayout(Layout layout, const Deal& deal = {});
    /// For analysis: it can be flagged, but not dug. Some layout must fit it.
    void loadPosition(Position position);
    /// Puts another position in its place, which on the same grid is only a jump. It may be
    /// impossible.
    void editPosition(Position position);
    /// The same for a position that this change has led to, with the signals of a move.
    void editPosition(Position position, const Change& change);
    /// A game in progress comes back paused. A caller that has `played` its replay saves that work.
    void resume(SavedGame game, std::optional<Game> played = {});
    /// Looks back at a game that was played before, or elsewhere, even one that was left
    /// unfinished.
    void watch(SavedGame game);
    /// Every click comes here, also one that the rules pass over.
    void play(Action action, Point tile);
    /// Notes where the pointer is, for the replay. A moving mouse is only sampled now and then.
    void point(Point place, bool exact = true);

    bool canUndo() const { return !isLookingBack() && game_.layout() && !game_.moves().empty(); }
    /// Takes back the last move, even one that ended the game.
    void undo();

    /// Shows a finished game as it stood after `moveCount` moves. Nothing can be played then.
    void lookBack(std::size_t moveCount);
    /// Plays the next move of the game that is looked back at, with the signals of a move.
    void replayNextMove();
    void stopLookingBack();
    /// Goes on from the moment that is shown, as practice.
    void playOnFromHere();
    State state() const { return state_; }
    bool isLookingBack() const { return state_ == State::LookingBack || isWatching(); }
    bool isWatching() const { return state_ == State::Watching; }
    /// No move can be added, short of practice.
    bool isFinished() const { return isWatching() || record().isOver(); }
    bool isInProgress() const { return !isWatching() && record().phase() == Phase::Playing; }

    /// As it is shown.
    const Game& game() const { return game_; }
    /// The whole game, also while looking back.
    const Game& record() const { return isLookingBack() ? *whole_ : game_; }
    /// The same, for a worker to read.
    std::shared_ptr<const Game> snapshot() const;
    const std::vector<Move>& clicks() const { return journal_.clicks; }
    const std::vector<PointerSample>& trail() const { return journal_.trail; }
    /// The layout to play again or to share. A punished dig may have left one that needs a guess,
    /// so in the Strict mode it is the first.
    Layout layoutToShare() const {
        return deal_.isStrict() ? record().firstLayout() : *record().layout();
    }
    /// Only once the board is laid.
    SavedGame saved() const;
    const Deal& deal() const { return deal_; }
    BoardKind kind() const;
    /// Once a no-guess board is laid.
    Grade grade() const { return deal_.grade; }
    /// Of the whole game, with the layout as it is now. Only once the board is laid.
    Measures measures() const;
    /// Empty for a board that was loaded.
    const std::optional<GameSetup>& setup() const { return deal_.setup; }
    /// A dig that waits for its board to be laid, or redrawn.
    std::optional<Point> pendingDig() const { return pending_.tile(); }
    bool isDigSlow() const { return pending_.isSlow(); }
    /// While a board is being laid: how much of the work allowed for that has been done.
    int layingPercent() const { return *layingPercent_; }
    /// Takes such a dig back. Waiting for a redraw gives a mine away, so that counts as help.
    void cancelDig();

    /// The last such dig got no board.
    bool hasLayingFailed() const { return state_ == State::Refused; }
    /// Then: a count of mines that does give boards, with any grade and no order.
    int workableMines() const { return workableMines_; }

    /// A hint, the odds or an undo was used.
    bool isAssisted() const { return assisted_; }
    /// Help with a finished game, or with a position under analysis, does not count.
    void markAssisted();

    GameClock& clock() { return clock_; }
    const GameClock& clock() const { return clock_; }

signals:
    /// The old game can still be read.
    void aboutToReset();
    void gameReset();
    void gameStarted();
    /// One signal for a whole dig or chord, with every tile that opened or exploded.
    void tilesRevealed(const surefoot::mines::Change& change);
    /// A flag or question mark was set or lifted.
    void tileFlagged(const surefoot::mines::Change& change);
    void gameEnded(bool won);
    /// The same game now stands at another moment, by undo or by looking back.
    void gameJumped();
    /// The kind, the grade, or whether the game is assisted.
    void labelsChanged();
    void pendingChanged(bool pending);
    /// A slow dig has got further, or a dig was cancelled.
    void waitChanged();
    /// No board could be laid for the first dig. The game is still waiting for one.
    void layingFailed();
    /// A game that was only watched has nothing to go back to, so another must take its place.
    void watchingEnded();

private:
    /// Drops what belongs only to the state that is left.
    void enter(State state);
    void reset(Game game, const Deal& deal);
    void restore(SavedGame game, Game played, State state);
    void announceReset(Milliseconds time = 0);
    void announce(const Change& change, bool first);
    void practise(Game game);
    bool needsForgiving(int tile) const;
    bool mayNeedPunishing(const Move& move) const;
    void layBoard(Point start);
    /// Has a worker forgive or punish the move, and then applies it.
    void redrawFor(const Move& move);

    void applyWaiting(std::vector<Move> moves);
    void apply(const Move& move);

    Game game_;
    State state_ = State::Playing;
    /// While looking back.
    std::shared_ptr<const Game> whole_;
    Journal journal_;
    Deal deal_;
    /// Worked out once for a finished game, since it takes a pass over the board.
    mutable std::optional<Measures> finalMeasures_;
    bool assisted_ = false;
    int workableMines_ = 0;
    /// Shared with the worker.
    std::shared_ptr<std::atomic_int> layingPercent_ = std::make_shared<std::atomic_int>();
    Random random_{0};
    GameClock clock_;
    PendingDig pending_;
    Worker proofWorker_;
};

} // namespace surefoot::mines
