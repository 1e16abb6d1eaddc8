#include "mines/model/review_session.h"

#include <algorithm>

namespace surefoot::mines {

ReviewSession::ReviewSession(MinesModel& model, TimeSource now, QObject* parent)
    : QObject(parent),
      model_(model),
      playback_({[&model] { return model.clock().elapsed(); },
                 [this](Milliseconds time, bool flowing) { show(time, flowing); }},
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

void ReviewSession::show(Milliseconds time, bool flowing) {
    // More moves than this in one frame are shown as a jump, without their sounds and effects.
    constexpr std::size_t kMostMovesAFrame = 8;
    const std::vector<Move>& moves = model_.record().moves();
    const std::size_t due =
        std::partition_point(moves.begin(), moves.end(),
                             [time](const Move& move) { return move.time <= time; }) -
        moves.begin();
    if (!flowing || due > model_.game().moves().size() + kMostMovesAFrame) {
        model_.lookBack(due);
    }
    while (model_.game().moves().size() < due) {
        model_.replayNextMove();
    }
}

void ReviewSession::judgeLoss() {
    if (model_.record().phase() != Phase::Lost) {
        return;
    }
    lossWorker_.run(
        [game = model_.snapshot()](const std::stop_token& stop) {
            return review(*game, game->moves().size() - 1, stop);
        },
        [this](const std::vector<ReviewedMove>& last) {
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

void ReviewSession::watch() {
    if (canOpen()) {
        playback_.playFromStart();
        judgeGame(false);
    }
}

void ReviewSession::judgeGame(bool showsFirstFault) {
    judging_ = true;
    gameWorker_.run(
        [game = model_.snapshot()](const std::stop_token& stop) { return review(*game, 0, stop); },
        [this, showsFirstFault](std::vector<ReviewedMove> moves) {
            judging_ = false;
            moves_ = std::move(moves);
            const auto guess =
                std::find_if(moves_.begin(), moves_.end(), [](const ReviewedMove& move) {
                    return move.judgement != Judgement::Proved;
                });
            const auto first = guess == moves_.end() ? 0 : guess - moves_.begin();
            const bool lost = model_.record().phase() == Phase::Lost;
            if (showsFirstFault) {
                goTo(static_cast<int>(lost ? std::ssize(moves_) - 1 : first));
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
    playback_.pause();
    emit changed();
}

int ReviewSession::step() const {
    const std::size_t shown = model_.game().moves().size();
    return static_cast<int>(
        std::partition_point(moves_.begin(), moves_.end(),
                             [shown](const ReviewedMove& move) { return move.move < shown; }) -
        moves_.begin());
}

const ReviewedMove* ReviewSession::moveInQuestion() const {
    return isOpen() && !playback_.isPlaying() && step() < std::ssize(moves_) ? &moves_[step()]
                                                                             : nullptr;
}

void ReviewSession::goTo(int step) {
    if (step >= 0 && step <= std::ssize(moves_) && !judging_) {
        const std::vector<Move>& moves = model_.record().moves();
        const std::size_t count = step < std::ssize(moves_) ? moves_[step].move : moves.size();
        const Milliseconds time = count < moves.size() ? moves[count].time : playback_.length();
        model_.lookBack(count);
        playback_.restAt(time);
    }
}

} // namespace surefoot::mines
