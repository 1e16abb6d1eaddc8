#include "mines/page/train/train_board.h"

namespace surefoot::mines {

TrainBoard::TrainBoard(const PageContext& context)
    : model_(context.now), coach_(model_), shown_(model_, coach_, context, "trainBoard") {
    shown_.input.setFilter([this](const Move& move) { return admit(move); });
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &TrainBoard::poseIfReady);
    const auto changesOn = [this](auto* sender, auto... signal) {
        (connect(sender, signal, this, &TrainBoard::changed), ...);
    };
    changesOn(&model_, &MinesModel::tileFlagged, &MinesModel::tilesRevealed,
              &MinesModel::gameJumped);
    changesOn(&model_.clock(), &GameClock::pausedChanged);
    changesOn(&coach_, &Coach::hintChanged);
}

void TrainBoard::enter(State state, bool takesMoves) {
    worker_.cancel();
    delay_.stop();
    next_.reset();
    ringed_.clear();
    coach_.dismissHint();
    state_ = state;
    strayed_ = false;
    shown_.input.setLocked(!takesMoves);
    if (!takesMoves) {
        model_.clock().finish(model_.clock().read());
    }
    emit changed();
}

void TrainBoard::load(Replay start) {
    model_.resume({.replay = std::move(start)});
    model_.clock().setHeld(Hold::Player, false);
}

void TrainBoard::cover() {
    drill_.reset();
    wrongMove_.reset();
    enter(State::NoDrill, false);
    model_.newGame({kDrillSize}, Random(0));
}

void TrainBoard::playFreely(const Replay& start, std::vector<int> ringed) {
    drill_.reset();
    wrongMove_.reset();
    enter(State::NoDrill, true);
    load(start);
    ringed_ = std::move(ringed);
    movesAtStart_ = model_.game().moves().size();
}

void TrainBoard::stop() {
    enter(State::NoDrill, false);
}

void TrainBoard::ask(Maker make, int delay, Milliseconds clockFrom) {
    enter(State::Waiting, false);
    clockFrom_ = clockFrom;
    delay_.start(delay);
    worker_.run(std::move(make), [this](std::optional<Drill> drill) {
        next_ = std::move(drill);
        next_ ? poseIfReady() : emit unavailable();
    });
}

void TrainBoard::poseIfReady() {
    if (!next_ || delay_.isActive()) {
        return;
    }
    drill_ = std::move(next_);
    drill_->start.time = clockFrom_;
    wrongMove_.reset();
    enter(State::Asking, true);
    load(drill_->start);
    if (!drill_->lit.empty()) {
        shown_.view.bringIntoView(model_.game().grid().pointOf(drill_->solution.tile));
    }
}

bool TrainBoard::admit(const Move& move) {
    if (state_ != State::Asking) {
        return true;
    }
    switch (drill_->judge(move, model_.game().position())) {
    case Drill::Answer::Right:
        model_.play(move.action, move.tile);
        conclude(true);
        break;
    case Drill::Answer::Wrong:
        wrongMove_ = move;
        conclude(false);
        break;
    case Drill::Answer::Elsewhere: // Not played, since new numbers would change what is provable.
        strayed_ = true;
        emit changed();
        break;
    case Drill::Answer::None:
        break;
    }
    return false;
}

void TrainBoard::conclude(bool right) {
    enter(right ? State::Right : State::Wrong, false);
    emit answered(right);
}

void TrainBoard::giveUp() {
    conclude(false);
    explain();
}

std::optional<Point> TrainBoard::refutedTile() const {
    if (!wrongMove_ || wrongMove_->action == Action::Chord) {
        return std::nullopt;
    }
    const Fact fact = drill_->facts[model_.game().grid().indexOf(wrongMove_->tile)];
    return fact == Fact::Unknown ? std::nullopt : std::optional(wrongMove_->tile);
}

void TrainBoard::explain() {
    if (state_ == State::Right) { // The proof speaks of the position before the answer.
        const Milliseconds answeredAt = model_.clock().elapsed();
        load(drill_->start);
        model_.clock().finish(answeredAt);
    }
    const std::optional<Point> tile = refutedTile();
    tile ? coach_.explain(*tile) : coach_.explain({drill_->solution});
}

Annotations TrainBoard::annotations() const {
    if (coach_.hint()) {
        return annotationsOf(coach_, model_.game().position());
    }
    Annotations notes;
    if (drill_ && !model_.clock().isPaused()) {
        notes.lit = drill_->lit;
    }
    if (model_.game().moves().size() == movesAtStart_) {
        for (const int number : ringed_) {
            notes.marks.push_back({number, kClueColour});
        }
    }
    if (wrongMove_) {
        notes.marks = {{model_.game().grid().indexOf(wrongMove_->tile),
                        colourOf(Judgement::CertainMine),
                        {},
                        '!'}};
    }
    return notes;
}

} // namespace surefoot::mines
