#include "mines/model/race_session.h"

namespace surefoot::mines {

RaceSession::RaceSession(MinesModel& model) : model_(model) {
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &RaceSession::countDown);
    connect(&model, &MinesModel::aboutToReset, this, [this] {
        ghost_.reset();
        stopCountdown();
    });
    connect(&model, &MinesModel::gameReset, this, &RaceSession::follow);
    connect(&model, &MinesModel::gameStarted, this, &RaceSession::stopCountdown);
}

const Rival* RaceSession::rival() const {
    return ghost_ && model_.deal().origin != Origin::Practice ? model_.deal().rival.get() : nullptr;
}

void RaceSession::follow() {
    if (!model_.deal().rival) {
        return;
    }
    ghost_.emplace(*model_.deal().rival, *model_.record().layout());
    if (model_.record().phase() == Phase::Ready && !model_.isFinished() &&
        model_.game().layout()->start()) {
        countdown_ = kCountdown;
        timer_.start();
        emit countdownChanged();
    }
}

void RaceSession::countDown() {
    if (countdown_ == 0) {
        return;
    }
    // Behind a dialog or another door it waits, and then begins again.
    countdown_ = model_.clock().isHeld() ? kCountdown : countdown_ - 1;
    if (countdown_ == 0) {
        timer_.stop();
        if (model_.game().position().isFlagged(model_.game().grid().indexOf(start()))) {
            model_.play(Action::Unmark, start());
        }
        model_.play(Action::Dig, start());
    }
    emit countdownChanged();
}

void RaceSession::stopCountdown() {
    timer_.stop();
    if (std::exchange(countdown_, 0) > 0) {
        emit countdownChanged();
    }
}

std::optional<Milliseconds> RaceSession::lead() const {
    return ghost_->leadAt(model_.clock().elapsed(), model_.game().openedCount());
}

int RaceSession::percentOf(int opened) const {
    const BoardSize size = model_.game().position().size();
    return opened * 100 / (size.grid.tileCount() - size.mines);
}

} // namespace surefoot::mines
