#pragma once

#include "core/random.h"
#include "mines/rules/game.h"
#include "mines/solver/grade.h"
#include "runtime/game_clock.h"
#include "runtime/worker.h"

#include <QObject>

#include <optional>
#include <vector>

namespace surefoot::mines {

/// What may honestly be said of the board in play.
enum class BoardKind { NoGuess, Classic, Forgiving, Fixed, Analysis };

constexpr BoardKind kindOf(Mode mode) {
    if (mode == Mode::NoGuess) {
        return BoardKind::NoGuess;
    }
    return mode == Mode::Classic ? BoardKind::Classic : BoardKind::Forgiving;
}

struct GameSetup {
    BoardSize size;
    Mode mode = Mode::NoGuess;
    FirstClick firstClick = FirstClick::Opening;
    Grade grade;

    bool operator==(const GameSetup&) const = default;
};

/// One game of Minesweeper with its clock. Every move goes through play(), and every change
/// comes out as a signal.
class MinesModel : public QObject {
    Q_OBJECT

public:
    explicit MinesModel(TimeSource now = uptime, QObject* parent = nullptr);

    /// The mines are laid at the first dig, on a worker.
    void newGame(const GameSetup& setup, Random random);
    /// Played exactly as given. It is a fixed board until a worker proves it from its start.
    void loadLayout(Layout layout);
    /// For analysis: it can be flagged, but not dug. Some layout must fit it.
    void loadPosition(Position position);
    void play(Action action, Point tile);

    bool canUndo() const { return !finished_ && game_.layout() && !game_.moves().empty(); }
    /// Takes back the last move, even one that ended the game.
    void undo();

    /// Shows a finished game as it stood after `moveCount` moves. Nothing can be played then.
    void lookBack(std::size_t moveCount);
    void stopLookingBack();
    /// Goes on from the moment that is shown, as practice.
    void playOnFromHere();
    bool isLookingBack() const { return finished_.has_value(); }

    /// As it is shown.
    const Game& game() const { return game_; }
    /// The whole game, also while looking back.
    const Game& record() const { return finished_ ? *finished_ : game_; }
    BoardKind kind() const { return kind_; }
    /// Once a no-guess board is laid.
    Grade grade() const { return grade_; }
    /// Of the layout as it was when the game ended.
    int finalBbbv() const { return finalBbbv_; }
    /// Empty for a board that was loaded.
    const std::optional<GameSetup>& setup() const { return setup_; }
    /// A dig that waits for its board to be laid, or redrawn.
    std::optional<Point> pendingDig() const;

    /// A hint, the odds or an undo was used.
    bool isAssisted() const { return assisted_; }
    /// Help with a finished game, or with a position under analysis, does not count.
    void markAssisted();

    GameClock& clock() { return clock_; }
    const GameClock& clock() const { return clock_; }

signals:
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
    /// No board could be laid for the first dig. The game is still waiting for one.
    void layingFailed();

private:
    void reset(Game game, BoardKind kind);
    void practise(Game game);
    bool needsForgiving(int tile) const;
    void layBoard(Point start);
    void forgive(Point tile);
    void holdDig(Point tile);
    std::vector<Move> takeWaiting();
    void applyWaiting(std::vector<Move> moves);
    void apply(const Move& move);

    TimeSource now_;
    Game game_;
    std::optional<Game> finished_;
    BoardKind kind_ = BoardKind::NoGuess;
    Grade grade_;
    int finalBbbv_ = 0;
    bool assisted_ = false;
    std::optional<GameSetup> setup_;
    Random random_{0};
    GameClock clock_;
    /// The pending dig, and the digs and chords that came right after it.
    std::vector<Move> waiting_;
    Milliseconds pendingSince_ = 0;
    Worker digWorker_;
    Worker proofWorker_;
};

} // namespace surefoot::mines
