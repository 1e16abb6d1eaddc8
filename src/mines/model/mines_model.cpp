#include "mines/model/mines_model.h"

#include "mines/solver/generator.h"
#include "mines/solver/proof.h"

#include <utility>

namespace surefoot::mines {
namespace {

/// A click this soon after the first is a fast player's second. A later one, on a board that is
/// still blank, is impatience, and must not cost the game.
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
    worker_.run([layout = std::move(layout)](
                    const std::stop_token& stop) { return prove(layout, stop).has_value(); },
                [this](bool proved) {
                    if (proved) {
                        kind_ = BoardKind::NoGuess;
                        emit kindChanged();
                    }
                });
}

void MinesModel::reset(Game game, BoardKind kind) {
    worker_.cancel();
    const bool wasLaying = !std::exchange(waiting_, {}).empty();
    game_ = std::move(game);
    kind_ = kind;
    emit gameReset();
    emit kindChanged();
    clock_.reset();
    if (wasLaying) {
        emit layingChanged(false);
    }
}

std::optional<Point> MinesModel::pendingDig() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.front().tile);
}

void MinesModel::play(Action action, Point tile) {
    const Move move{action, tile, clock_.read()};
    if (clock_.isPaused() || !game_.grid().contains(tile)) {
        return;
    }
    const bool opens = action == Action::Dig || action == Action::Chord;
    if (game_.layout()) {
        apply(move);
    } else if (!opens) {
        if (tile != pendingDig()) {
            apply(move);
        }
    } else if (pendingDig()) {
        if (now_() - layingSince_ <= kLatestQueuedClick) {
            waiting_.push_back(move);
        }
    } else if (action == Action::Dig && !game_.position().isFlagged(game_.grid().indexOf(tile))) {
        layBoard(tile);
    }
}

void MinesModel::layBoard(Point start) {
    waiting_ = {{Action::Dig, start, 0}};
    layingSince_ = now_();
    const BoardRequest request{setup_->size, start, setup_->mode, setup_->firstClick};
    worker_.run([request, random = random_](
                    const std::stop_token& stop) { return generate(request, random, stop); },
                [this](std::optional<Layout> layout) { finishLaying(std::move(layout)); });
    emit layingChanged(true);
}

void MinesModel::finishLaying(std::optional<Layout> layout) {
    const std::vector<Move> moves = std::exchange(waiting_, {});
    emit layingChanged(false);
    if (!layout) {
        emit layingFailed();
        return;
    }
    game_.lay(std::move(*layout));
    for (const Move& move : moves) {
        apply(move);
    }
}

void MinesModel::apply(Move move) {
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
    }
    emit tilesRevealed(change);
    if (game_.isOver()) {
        emit gameEnded(game_.phase() == Phase::Won);
    }
}

} // namespace surefoot::mines
