#pragma once

#include "core/random.h"
#include "mines/rules/game.h"
#include "runtime/game_clock.h"
#include "runtime/worker.h"

#include <QObject>

#include <optional>
#include <vector>

namespace surefoot::mines {

/// What may honestly be said of the board in play.
enum class BoardKind { NoGuess, Classic, Fixed };

constexpr BoardKind kindOf(Mode mode) {
    return mode == Mode::NoGuess ? BoardKind::NoGuess : BoardKind::Classic;
}

struct GameSetup {
    BoardSize size;
    Mode mode = Mode::NoGuess;
    FirstClick firstClick = FirstClick::Opening;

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
    void play(Action action, Point tile);

    const Game& game() const { return game_; }
    BoardKind kind() const { return kind_; }
    /// Empty for a layout that was loaded.
    const std::optional<GameSetup>& setup() const { return setup_; }
    /// The first dig, while its board is being laid.
    std::optional<Point> pendingDig() const;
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
    void kindChanged();
    void layingChanged(bool laying);
    /// No board could be laid for the first dig. The game is still waiting for one.
    void layingFailed();

private:
    void reset(Game game, BoardKind kind);
    void layBoard(Point start);
    void finishLaying(std::optional<Layout> layout);
    void apply(Move move);

    TimeSource now_;
    Game game_;
    BoardKind kind_ = BoardKind::NoGuess;
    std::optional<GameSetup> setup_;
    Random random_{0};
    GameClock clock_;
    /// The first dig, and the digs and chords that came while its board was being laid.
    std::vector<Move> waiting_;
    Milliseconds layingSince_ = 0;
    Worker worker_;
};

} // namespace surefoot::mines
