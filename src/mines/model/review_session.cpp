#include "mines/model/review_session.h"

#include <algorithm>

namespace surefoot::mines {

ReviewSession::ReviewSession(MinesModel& model, QObject* parent) : QObject(parent), model_(model) {
    connect(&model, &MinesModel::gameEnded, this, [this](bool won) {
        if (!won) {
            judgeLoss();
        }
    });
    connect(&model, &MinesModel::gameReset, this, &ReviewSession::forget);
    connect(&model, &MinesModel::gameJumped, this, [this] {
        if (!canOpen()) {
            forget();
        }
    });
}

void ReviewSession::judgeLoss() {
    lossWorker_.run(
        [game = model_.record()](const std::stop_token& stop) {
            return review(game, game.moves().size() - 1, stop);
        },
        [this](const std::vector<ReviewedMove>& last) {
            losingMove_ = last.front();
            emit changed();
        });
}

void ReviewSession::forget() {
    lossWorker_.cancel();
    losingMove_.reset();
    close();
}

void ReviewSession::open() {
    if (!canOpen() || isOpen() || std::exchange(opening_, true)) {
        return;
    }
    gameWorker_.run(
        [game = model_.record()](const std::stop_token& stop) { return review(game, 0, stop); },
        [this](std::vector<ReviewedMove> moves) {
            opening_ = false;
            moves_ = std::move(moves);
            const auto guess =
                std::find_if(moves_.begin(), moves_.end(), [](const ReviewedMove& move) {
                    return move.judgement != Judgement::Proved;
                });
            const auto first = guess == moves_.end() ? 0 : guess - moves_.begin();
            const bool lost = model_.record().phase() == Phase::Lost;
            goTo(static_cast<int>(lost ? std::ssize(moves_) - 1 : first));
        });
    emit changed();
}

void ReviewSession::close() {
    gameWorker_.cancel();
    opening_ = false;
    moves_.clear();
    model_.stopLookingBack();
    emit changed();
}

void ReviewSession::goTo(int step) {
    if (step >= 0 && step < std::ssize(moves_)) {
        step_ = step;
        model_.lookBack(moves_[step].move);
        emit changed();
    }
}

} // namespace surefoot::mines
