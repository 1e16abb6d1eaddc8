#include "mines/model/mines_model.h"

#include "mines/coach/forgiving.h"
#include "mines/solver/generator.h"
#include "mines/solver/odds.h"
#include "mines/solver/proof.h"

#include <QRandomGenerator>

#include <utility>

namespace surefoot::mines {
namespace {

/// A click this soon after a pending dig is a fast player's next. A later one, on a board that
/// has not answered, is impatience, and must not cost the game.
constexpr Milliseconds kLatestQueuedClick = 250;

constexpr Milliseconds kPointerInterval = 25;
/// Seven hours of a pointer that never rests.
constexpr std::size_t kLongestTrail = 1'000'000;

/// Drops what came after the last of the `moves`.
void keepOnly(const std::vector<Move>& moves, std::vector<Move>& clicks,
              std::vector<PointerSample>& trail) {
    auto end = clicks.begin();
    for (const Move& move : moves) {
        end = std::find(end, clicks.end(), move) + 1;
    }
    clicks.erase(end, clicks.end());
    const Milliseconds last = moves.empty() ? 0 : moves.back().time;
    std::erase_if(trail, [last](const PointerSample& sample) { return sample.time > last; });
}

} // namespace

MinesModel::MinesModel(TimeSource now, QObject* parent)
    : QObject(parent), now_(std::move(now)), game_(Layout({1, 1})), clock_(now_) {}

void MinesModel::newGame(const GameSetup& setup, Random random, Origin origin) {
    reset(Game(setup.size), {setup, origin});
    random_ = random;
    announceReset();
}

void MinesModel::loadLayout(Layout layout, const Deal& deal) {
    reset(Game(std::move(layout)), deal);
    announceReset();
}

void MinesModel::loadPosition(Position position) {
    reset(Game(std::move(position)), {});
    announceReset();
}

void MinesModel::resume(SavedGame game) {
    restore(std::move(game), false);
    if (game_.phase() == Phase::Playing) {
        clock_.startPaused();
    }
}

void MinesModel::watch(SavedGame game) {
    restore(std::move(game), true);
}

void MinesModel::restore(SavedGame game, bool watching) {
    reset(game.replay.played(), game.deal);
    clicks_ = std::move(game.replay.clicks);
    trail_ = std::move(game.replay.trail);
    assisted_ = game.assisted;
    random_ = Random(QRandomGenerator::global()->generate64());
    watching_ = watching;
    if (watching) {
        finished_ = game_;
    }
    announceReset(game.replay.time);
}

void MinesModel::reset(Game game, const Deal& deal) {
    clock_.read();
    emit aboutToReset();
    proofWorker_.cancel();
    takeWaiting();
    deal_ = deal;
    game_ = std::move(game);
    finished_.reset();
    clicks_.clear();
    trail_.clear();
    finalMeasures_.reset();
    watching_ = false;
    assisted_ = false;
}

void MinesModel::announceReset(Milliseconds time) {
    if (game_.layout() && !deal_.setup) {
        proofWorker_.run([layout = game_.firstLayout()](
                             const std::stop_token& stop) { return prove(layout, stop); },
                         [this](Grade grade) {
                             deal_.grade = grade;
                             emit labelsChanged();
                         });
    }
    emit gameReset();
    clock_.finish(time);
    emit labelsChanged();
}

BoardKind MinesModel::kind() const {
    if (deal_.setup) {
        return kindOf(deal_.setup->mode);
    }
    if (!game_.layout()) {
        return BoardKind::Analysis;
    }
    return deal_.grade ? BoardKind::NoGuess : BoardKind::Fixed;
}

SavedGame MinesModel::saved() const {
    return {deal_,
            {record().firstLayout(), record().flooding(), clicks_, trail_, clock_.elapsed()},
            assisted_};
}

Measures MinesModel::measures() const {
    Measures measures = finalMeasures_.value_or(Measures());
    if (!finalMeasures_) {
        measures.bbbv = bbbv(*record().layout());
        measures.solved = record().phase() == Phase::Won
                              ? measures.bbbv
                              : solvedBbbv(*record().layout(), record().position());
        finalMeasures_ = isFinished() ? std::optional(measures) : std::nullopt;
    }
    measures.time = clock_.elapsed();
    measures.clicks = std::ssize(clicks_);
    return measures;
}

void MinesModel::markAssisted() {
    if (kind() != BoardKind::Analysis && !isFinished() && !std::exchange(assisted_, true)) {
        emit labelsChanged();
    }
}

std::optional<Point> MinesModel::pendingDig() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.front().tile);
}

void MinesModel::play(Action action, Point tile) {
    const Move move{action, tile, clock_.read()};
    if (clock_.isPaused() || isFinished() || !game_.grid().contains(tile)) {
        return;
    }
    const int index = game_.grid().indexOf(tile);
    const bool opens = action == Action::Dig || action == Action::Chord;
    const bool digs = action == Action::Dig && !game_.position().isFlagged(index);
    if (pendingDig() && (opens || tile == pendingDig())) {
        if (opens && now_() - pendingSince_ <= kLatestQueuedClick) {
            waiting_.push_back(move);
        }
    } else if (digs && setup() && !game_.layout()) {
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
    return kind() == BoardKind::Forgiving && game_.phase() == Phase::Playing &&
           game_.layout()->hasMine(tile);
}

void MinesModel::layBoard(Point start) {
    const BoardRequest request{setup()->size, start, setup()->mode, setup()->firstClick,
                               setup()->grade};
    digWorker_.run([request, random = random_](
                       const std::stop_token& stop) { return generate(request, random, stop); },
                   [this](std::optional<Board> board) {
                       std::vector<Move> moves = takeWaiting();
                       if (!board) {
                           emit layingFailed();
                           return;
                       }
                       game_.lay(std::move(board->layout));
                       deal_.grade = board->grade;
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
    // The first dig is recorded on the start, where a replay would pass it over for a flag.
    if (const std::optional<Point> start = game_.layout() ? game_.layout()->start() : std::nullopt;
        wasReady && start && move.action == Action::Dig &&
        game_.position().isFlagged(game_.grid().indexOf(*start)) &&
        game_.position().isDiggable(game_.grid().indexOf(move.tile))) {
        apply({Action::Unmark, *start, move.time});
    }
    const Change change = game_.apply(move);
    clicks_.push_back(change.move);
    if (wasReady && game_.phase() != Phase::Ready) {
        clock_.start();
    }
    if (game_.isOver()) {
        clock_.finish(move.time);
    }
    announce(change, wasReady);
    if (game_.isOver()) {
        emit gameEnded(game_.phase() == Phase::Won);
    }
}

void MinesModel::announce(const Change& change, bool first) {
    if (change.marked) {
        emit tileFlagged(change);
    } else if (!change.isEmpty()) {
        if (first) {
            emit gameStarted();
        }
        emit tilesRevealed(change);
    }
}

void MinesModel::point(Point place, bool exact) {
    if (isFinished() || clock_.isPaused() || trail_.size() >= kLongestTrail) {
        return;
    }
    const PointerSample sample{clock_.read(), place};
    if (game_.phase() == Phase::Ready) {
        trail_ = {sample};
    } else if (trail_.empty() ||
               (place != trail_.back().place &&
                (exact || sample.time >= trail_.back().time + kPointerInterval))) {
        trail_.push_back(sample);
    }
}

void MinesModel::undo() {
    if (canUndo() && !clock_.isPaused()) {
        practise(game_.after(game_.moves().size() - 1));
    }
}

void MinesModel::lookBack(std::size_t moveCount) {
    if (!finished_) {
        finished_ = game_;
    }
    if (moveCount < game_.moves().size()) {
        game_ = finished_->after(moveCount);
    }
    while (game_.moves().size() < moveCount) {
        game_.apply(finished_->moves()[game_.moves().size()]);
    }
    emit gameJumped();
}

void MinesModel::replayNextMove() {
    const bool wasReady = game_.phase() == Phase::Ready;
    announce(game_.apply(finished_->moves()[game_.moves().size()]), wasReady);
}

void MinesModel::stopLookingBack() {
    if (watching_) {
        emit watchingEnded();
    } else if (finished_) {
        game_ = *std::exchange(finished_, std::nullopt);
        emit gameJumped();
    }
}

void MinesModel::playOnFromHere() {
    if (finished_ && !game_.isOver()) {
        practise(game_);
    }
}

void MinesModel::practise(Game game) {
    takeWaiting();
    const bool wasFinished = isFinished();
    game_ = std::move(game);
    finished_.reset();
    finalMeasures_.reset();
    watching_ = false;
    keepOnly(game_.moves(), clicks_, trail_);
    if (wasFinished) {
        deal_.origin = Origin::Practice;
    }
    if (game_.phase() == Phase::Ready) {
        clock_.reset();
    } else if (wasFinished) {
        clock_.start();
    }
    assisted_ = true;
    emit gameJumped();
    emit labelsChanged();
}

} // namespace surefoot::mines
