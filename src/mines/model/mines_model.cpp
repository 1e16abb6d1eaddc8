#include "mines/model/mines_model.h"

#include "mines/coach/redraw.h"
#include "mines/solver/generator.h"
#include "mines/solver/odds.h"
#include "mines/solver/proof.h"
#include "mines/solver/workable_mines.h"

#include <QRandomGenerator>

#include <utility>
#include <variant>

namespace surefoot::mines {

MinesModel::MinesModel(TimeSource now, QObject* parent)
    : QObject(parent), game_(Layout({1, 1})), clock_(now), pending_(std::move(now)) {
    connect(&pending_, &PendingDig::changed, this, &MinesModel::pendingChanged);
    connect(&pending_, &PendingDig::stillWaiting, this, &MinesModel::waitChanged);
}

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

void MinesModel::editPosition(Position position) {
    if (kind() != BoardKind::Analysis || position.grid() != game_.grid()) {
        return loadPosition(std::move(position));
    }
    game_ = Game(std::move(position));
    journal_ = {};
    emit gameJumped();
}

void MinesModel::editPosition(Position position, const Change& change) {
    game_ = Game(std::move(position));
    change.marked ? emit tileFlagged(change) : emit tilesRevealed(change);
}

void MinesModel::resume(SavedGame game, std::optional<Game> played) {
    Game whole = played ? std::move(*played) : game.replay.played();
    restore(std::move(game), std::move(whole), State::Playing);
    if (game_.phase() == Phase::Playing) {
        clock_.startPaused();
    }
}

void MinesModel::watch(SavedGame game) {
    Game whole = game.replay.played();
    restore(std::move(game), std::move(whole), State::Watching);
}

void MinesModel::restore(SavedGame game, Game played, State state) {
    reset(std::move(played), game.deal);
    journal_ = {std::move(game.replay.clicks), std::move(game.replay.trail)};
    assisted_ = game.assisted;
    random_ = Random(QRandomGenerator::global()->generate64());
    enter(state);
    announceReset(game.replay.time);
}

void MinesModel::enter(State state) {
    const bool looksBack = state == State::LookingBack || state == State::Watching;
    whole_ = looksBack ? snapshot() : nullptr;
    const bool waited = std::exchange(state_, state) == State::Waiting;
    if (waited && state != State::Waiting) {
        pending_.take();
    }
}

void MinesModel::reset(Game game, const Deal& deal) {
    clock_.read();
    emit aboutToReset();
    proofWorker_.cancel();
    enter(State::Playing);
    deal_ = deal;
    game_ = std::move(game);
    journal_ = {};
    finalMeasures_.reset();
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

std::shared_ptr<const Game> MinesModel::snapshot() const {
    return isLookingBack() ? whole_ : std::make_shared<const Game>(game_);
}

SavedGame MinesModel::saved() const {
    return {deal_,
            {record().firstLayout(), record().flooding(), clicks(), trail(), clock_.elapsed()},
            assisted_};
}

Measures MinesModel::measures() const {
    Measures measures =
        finalMeasures_ ? *finalMeasures_ : measureBoard(*record().layout(), record().position());
    finalMeasures_ = isFinished() ? std::optional(measures) : std::nullopt;
    measures.time = clock_.elapsed();
    measures.clicks = std::ssize(clicks());
    return measures;
}

void MinesModel::markAssisted() {
    if (kind() != BoardKind::Analysis && !isFinished() && !std::exchange(assisted_, true)) {
        emit labelsChanged();
    }
}

void MinesModel::play(Action action, Point tile) {
    const Move move{action, tile, clock_.read()};
    if (clock_.isPaused() || isFinished() || !game_.grid().contains(tile) ||
        pending_.intercept(move)) {
        return;
    }
    const int index = game_.grid().indexOf(tile);
    const bool digs = action == Action::Dig && !game_.position().isFlagged(index);
    if (digs && setup() && !game_.layout()) {
        layBoard(tile);
    } else if ((digs && needsForgiving(index)) || mayNeedPunishing(move)) {
        redrawFor(move);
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

// Most moves follow from one or two numbers, which is checked at once. The rest wait for a worker.
bool MinesModel::mayNeedPunishing(const Move& move) const {
    constexpr int kMostTilesForQuickCheck = 10'000;
    if (kind() != BoardKind::Strict || game_.phase() != Phase::Playing) {
        return false;
    }
    const std::vector<int> tiles = tilesTriedBy(move, game_.position());
    if (tiles.empty() ||
        std::ranges::any_of(tiles, [&](int tile) { return game_.layout()->hasMine(tile); })) {
        return false;
    }
    if (game_.grid().tileCount() > kMostTilesForQuickCheck) {
        return true;
    }
    Knowledge knowledge(game_.position());
    Budget budget(kDefaultBudget);
    Deducer().settleAll(knowledge, budget, Logic::TwoNumbers);
    return std::ranges::any_of(
        tiles, [&](int tile) { return knowledge.fact(knowledge.cellOf(tile)) != Fact::Safe; });
}

void MinesModel::layBoard(Point start) {
    const BoardRequest request{setup()->size, start, setup()->mode, setup()->firstClick,
                               setup()->grade};
    using BoardOrFewerMines = std::variant<Board, int>;
    enter(State::Waiting);
    layingPercent_ = std::make_shared<std::atomic_int>();
    pending_.start(
        {Action::Dig, start},
        [request, order = setup()->order, random = random_,
         percent = layingPercent_](const std::stop_token& stop) -> BoardOrFewerMines {
            const SearchLimit limit{SearchBudget::fullWork(request.size.grid),
                                    [&](int done) { *percent = done; }};
            if (std::optional<Board> board = orderBoard(request, order, random, stop, limit)) {
                return std::move(*board);
            }
            if (!order.isEmpty() && generate(request, random, stop)) {
                return request.size.mines;
            }
            return findWorkableMines(request, stop);
        },
        [this](BoardOrFewerMines answer, std::vector<Move> moves) {
            auto* const board = std::get_if<Board>(&answer);
            if (board == nullptr) {
                workableMines_ = std::get<int>(answer);
                enter(State::Refused);
                emit layingFailed();
                return;
            }
            game_.lay(std::move(board->layout));
            deal_.grade = board->grade;
            applyWaiting(std::move(moves));
        });
}

void MinesModel::cancelDig() {
    if (state_ != State::Waiting) {
        return;
    }
    enter(State::Playing);
    if (game_.layout()) {
        markAssisted();
    }
    emit waitChanged();
}

void MinesModel::redrawFor(const Move& move) {
    // A stream of its own, apart from the numbers that laid the board.
    const Random stream(random_.next(), game_.moves().size());
    enter(State::Waiting);
    pending_.start(
        move,
        [layout = *game_.layout(), position = game_.position(), move, stream,
         strict = deal_.isStrict()](const std::stop_token& stop) {
            Random random = stream;
            const Budget budget(kDefaultBudget, stop);
            return strict ? redrawToPunish(layout, position, tilesTriedBy(move, position), random,
                                           budget)
                          : redrawToForgive(layout, position, move.tile, random, budget);
        },
        [this](std::vector<int> redrawn, std::vector<Move> moves) {
            moves.front().redrawn = std::move(redrawn);
            applyWaiting(std::move(moves));
        });
}

void MinesModel::applyWaiting(std::vector<Move> moves) {
    enter(State::Playing);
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
    journal_.clicks.push_back(change.move);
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
    if (isFinished() || clock_.isPaused()) {
        return;
    }
    if (game_.phase() == Phase::Ready) {
        journal_.trail.clear(); // Until the clock runs, only the last place can be shown.
    }
    journal_.notePointer({clock_.read(), place}, exact);
}

void MinesModel::undo() {
    if (canUndo() && !clock_.isPaused()) {
        practise(game_.after(game_.moves().size() - 1));
    }
}

void MinesModel::lookBack(std::size_t moveCount) {
    enter(isWatching() ? State::Watching : State::LookingBack);
    if (moveCount < game_.moves().size()) {
        game_ = whole_->after(moveCount);
    }
    while (game_.moves().size() < moveCount) {
        game_.apply(whole_->moves()[game_.moves().size()]);
    }
    emit gameJumped();
}

void MinesModel::replayNextMove() {
    const bool wasReady = game_.phase() == Phase::Ready;
    announce(game_.apply(whole_->moves()[game_.moves().size()]), wasReady);
}

void MinesModel::stopLookingBack() {
    if (isWatching()) {
        emit watchingEnded();
    } else if (isLookingBack()) {
        game_ = *whole_;
        enter(State::Playing);
        emit gameJumped();
    }
}

void MinesModel::playOnFromHere() {
    if (isLookingBack() && !game_.isOver()) {
        practise(game_);
    }
}

void MinesModel::practise(Game game) {
    const bool wasFinished = isFinished();
    enter(State::Playing);
    game_ = std::move(game);
    finalMeasures_.reset();
    journal_.keepOnly(game_.moves());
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
