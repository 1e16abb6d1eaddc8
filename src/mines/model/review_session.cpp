#include "mines/model/review_session.h"

#include <algorithm>

namespace surefoot::mines {

ReviewSession::ReviewSession(MinesModel& model, TimeSource now, QObject* parent)
    : QObject(parent),
      model_(model),
      playback_({[&model] { return model.clock().elapsed(); },
                 [&model](Milliseconds time, bool flowing) { showUpTo(model, time, flowing); }},
                std::move(now)) {
    connect(&model, &MinesModel::gameEnded, this, &ReviewSession::judgeLoss);
    // Or whoever hears of the new game first would read it with the old one's judgements.
    connect(&model, &MinesModel::aboutToReset, this, &ReviewSession::forget);
    connect(&model, &MinesModel::gameReset, this, [this] {
        judgeLoss();
        emit changed();
    });
    connect(&model, &MinesModel::gameJumped, this, [this] {
        if (!canOpen()) {
            forget();
        }
    });
    connect(&playback_, &Playback::stateChanged, this, &ReviewSession::changed);
}

void showUpTo(MinesModel& model, Milliseconds time, bool flowing) {
    // More moves than this in one frame are shown as a jump, without their sounds and effects.
    constexpr std::size_t kMostMovesAFrame = 8;
    const std::vector<Move>& moves = model.record().moves();
    const std::size_t due =
        std::partition_point(moves.begin(), moves.end(),
                             [time](const Move& move) { return move.time <= time; }) -
        moves.begin();
    if (!flowing || due > model.game().moves().size() + kMostMovesAFrame) {
        model.lookBack(due);
    }
    while (model.game().moves().size() < due) {
        model.replayNextMove();
    }
}

void ReviewSession::judgeLoss() {
    if (model_.record().phase() != Phase::Lost) {
        return;
    }
    lossWorker_.run(
        [replay = model_.saved().replay, game = model_.snapshot()](const std::stop_token& stop) {
            return study(replay, *game, game->moves().size() - 1, stop);
        },
        [this](const std::vector<StudiedMove>& last) {
            losingMove_ = last.front();
            emit changed();
        });
}

void ReviewSession::forget() {
    lossWorker_.cancel();
    losingMove_.reset();
    stop();
}

void ReviewSession::open() {
    if (canOpen() && moves_.empty()) {
        judgeGame(true);
    }
}

void ReviewSession::showLoss() {
    playback_.pause();
    restBefore(losingMove_->move);
    if (moves_.empty()) {
        judgeGame(false);
    }
}

void ReviewSession::watch() {
    if (canOpen()) {
        playback_.playFromStart();
        judgeGame(false);
    }
}

void ReviewSession::restAtEnd() {
    stop();
    restBefore(model_.record().moves().size());
}

void ReviewSession::judgeGame(bool showsSummary) {
    constexpr std::size_t kMostLongThinks = 3;
    judging_ = true;
    gameWorker_.run([replay = model_.saved().replay, game = model_.snapshot()](
                        const std::stop_token& stop) { return study(replay, *game, 0, stop); },
                    [this, showsSummary](std::vector<StudiedMove> moves) {
                        judging_ = false;
                        moves_ = std::move(moves);
                        longThinks_ = longestThinks(moves_, kMostLongThinks);
                        if (showsSummary) {
                            goTo(static_cast<int>(moves_.size()));
                        }
                        emit changed();
                    });
    emit changed();
}

void ReviewSession::close() {
    stop();
    model_.stopLookingBack();
}

void ReviewSession::stop() {
    gameWorker_.cancel();
    judging_ = false;
    moves_.clear();
    longThinks_.clear();
    playback_.pause();
    emit changed();
}

int ReviewSession::step() const {
    const std::size_t shown = model_.game().moves().size();
    return static_cast<int>(
        std::partition_point(moves_.begin(), moves_.end(),
                             [shown](const StudiedMove& move) { return move.move < shown; }) -
        moves_.begin());
}

const StudiedMove* ReviewSession::moveInQuestion() const {
    return isOpen() && !playback_.isPlaying() && step() < std::ssize(moves_) ? &moves_[step()]
                                                                             : nullptr;
}

bool ReviewSession::showsSummary() const {
    return isOpen() && !playback_.isPlaying() && !moves_.empty() && step() == std::ssize(moves_);
}

void ReviewSession::goTo(int step) {
    if (step >= 0 && step <= std::ssize(moves_) && !judging_) {
        restBefore(step < std::ssize(moves_) ? moves_[step].move : model_.record().moves().size());
    }
}

void ReviewSession::restBefore(std::size_t move) {
    const std::vector<Move>& moves = model_.record().moves();
    const Milliseconds time = move < moves.size() ? moves[move].time : playback_.length();
    model_.lookBack(move);
    playback_.restAt(time);
}

} // namespace surefoot::mines
