#include "mines/model/mines_model.h"

#include "mines/coach/forgiving.h"
#include "mines/solver/generator.h"
#include "mines/solver/odds.h"
#include "mines/solver/proof.h"

#include <utility>

namespace surefoot::mines {
namespace {

/// A click this soon after a pending dig is a fast player's next. A later one, on a board that
/// has not answered, is impatience, and must not cost the game.
constexpr Milliseconds kLatestQueuedClick = 250;

} // namespace

MinesModel::MinesModel(TimeSource now, QObject* parent)
    : QObject(parent), now_(std::move(now)), game_(Layout({1, 1})), clock_(now_) {}

void MinesModel::newGame(const GameSetup& setup, Random random) {
    setup_ = setup;
    random_ = random;
    reset(Game(setup.size), kindOf(setup.mode));
}

void MinesModel::loadLayout(Layout layout) {
    setup_.reset();
    reset(Game(layout), BoardKind::Fixed);
    proofWorker_.run(
        [layout = std::move(layout)](const std::stop_token& stop) { return prove(layout, stop); },
        [this](Grade grade) {
            grade_ = grade;
            kind_ = grade ? BoardKind::NoGuess : BoardKind::Fixed;
            emit labelsChanged();
        });
}

void MinesModel::loadPosition(Position position) {
    setup_.reset();
    reset(Game(std::move(position)), BoardKind::Analysis);
}

void MinesModel::reset(Game game, BoardKind kind) {
    proofWorker_.cancel();
    takeWaiting();
    game_ = std::move(game);
    finished_.reset();
    kind_ = kind;
    grade_.reset();
    assisted_ = false;
    emit gameReset();
    emit labelsChanged();
    clock_.reset();
}

void MinesModel::markAssisted() {
    if (kind_ != BoardKind::Analysis && !record().isOver() && !std::exchange(assisted_, true)) {
        emit labelsChanged();
    }
}

std::optional<Point> MinesModel::pendingDig() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.front().tile);
}

void MinesModel::play(Action action, Point tile) {
    const Move move{action, tile, clock_.read()};
    if (clock_.isPaused() || isLookingBack() || !game_.grid().contains(tile)) {
        return;
    }
    const int index = game_.grid().indexOf(tile);
    const bool opens = action == Action::Dig || action == Action::Chord;
    const bool digs = action == Action::Dig && !game_.position().isFlagged(index);
    if (pendingDig() && (opens || tile == pendingDig())) {
        if (opens && now_() - pendingSince_ <= kLatestQueuedClick) {
            waiting_.push_back(move);
        }
    } else if (digs && setup_ && !game_.layout()) {
        layBoard(tile);
    } else if (digs && needsForgiving(index)) {
        forgive(tile);
    } else {
        apply(move);
    }
}

// A dig that is safe as the mines lie needs no redraw: given that it is safe, the layout is
// already uniform among those that fit.
bool MinesModel::needsForgiving(int tile) const {
    return kind_ == BoardKind::Forgiving && game_.phase() == Phase::Playing &&
           game_.layout()->hasMine(tile);
}

void MinesModel::layBoard(Point start) {
    const BoardRequest request{setup_->size, start, setup_->mode, setup_->firstClick,
                               setup_->grade};
    digWorker_.run([request, random = random_](
                       const std::stop_token& stop) { return generate(request, random, stop); },
                   [this](std::optional<Board> board) {
                       std::vector<Move> moves = takeWaiting();
                       if (!board) {
                           emit layingFailed();
                           return;
                       }
                       game_.lay(std::move(board->layout));
                       grade_ = board->grade;
                       applyWaiting(std::move(moves));
                   });
    holdDig(start);
}

void MinesModel::forgive(Point tile) {
    // A stream of its own, apart from the numbers that laid the board.
    const Random stream(random_.next(), game_.moves().size());
    digWorker_.run(
        [layout = *game_.layout(), position = game_.position(), tile,
         stream](const std::stop_token& stop) {
            Random random = stream;
            return redrawToForgive(layout, position, tile, random, Budget(kDefaultBudget, stop));
        },
        [this](std::vector<int> redrawn) {
            std::vector<Move> moves = takeWaiting();
            moves.front().redrawn = std::move(redrawn);
            applyWaiting(std::move(moves));
        });
    holdDig(tile);
}

void MinesModel::holdDig(Point tile) {
    waiting_ = {{Action::Dig, tile}};
    pendingSince_ = now_();
    emit pendingChanged(true);
}

std::vector<Move> MinesModel::takeWaiting() {
    digWorker_.cancel();
    std::vector<Move> moves = std::exchange(waiting_, {});
    if (!moves.empty()) {
        emit pendingChanged(false);
    }
    return moves;
}

void MinesModel::applyWaiting(std::vector<Move> moves) {
    moves.front().time = clock_.read();
    apply(moves.front());
    for (const Move& move : std::span(moves).subspan(1)) {
        play(move.action, move.tile);
    }
}

void MinesModel::apply(const Move& move) {
    const bool wasReady = game_.phase() == Phase::Ready;
    const Change change = game_.apply(move);
    if (change.isEmpty()) {
        return;
    }
    if (change.marked) {
        emit tileFlagged(change);
        return;
    }
    if (wasReady) {
        clock_.start();
        emit gameStarted();
    }
    if (game_.isOver()) {
        clock_.finish(move.time);
        finalBbbv_ = bbbv(*game_.layout());
    }
    emit tilesRevealed(change);
    if (game_.isOver()) {
        emit gameEnded(game_.phase() == Phase::Won);
    }
}

void MinesModel::undo() {
    if (canUndo() && !clock_.isPaused()) {
        practise(game_.after(game_.moves().size() - 1));
    }
}

void MinesModel::lookBack(std::size_t moveCount) {
    if (!finished_) {
        finished_ = std::move(game_);
    }
    game_ = finished_->after(moveCount);
    emit gameJumped();
}

void MinesModel::stopLookingBack() {
    if (finished_) {
        game_ = *std::exchange(finished_, std::nullopt);
        emit gameJumped();
    }
}

void MinesModel::playOnFromHere() {
    if (finished_) {
        practise(game_);
    }
}

void MinesModel::practise(Game game) {
    takeWaiting();
    const bool wasOver = record().isOver();
    game_ = std::move(game);
    finished_.reset();
    if (game_.phase() == Phase::Ready) {
        clock_.reset();
    } else if (wasOver) {
        clock_.start();
    }
    emit gameJumped();
    markAssisted();
}

} // namespace surefoot::mines
