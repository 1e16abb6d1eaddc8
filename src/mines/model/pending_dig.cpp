#include "mines/model/pending_dig.h"

#include <utility>

namespace surefoot::mines {
namespace {

/// A click this soon after a pending dig is a fast player's next. A later one, on a board that
/// has not answered, is impatience, and must not cost the game.
constexpr Milliseconds kLatestQueuedClick = 250;
constexpr int kSlowAfter = 400;
constexpr int kReminderInterval = 100;

} // namespace

PendingDig::PendingDig(TimeSource now) : now_(std::move(now)) {
    connect(&reminder_, &QTimer::timeout, this, [this] {
        slow_ = true;
        reminder_.setInterval(kReminderInterval);
        emit stillWaiting();
    });
}

std::optional<Point> PendingDig::tile() const {
    return moves_.empty() ? std::nullopt : std::optional(moves_.front().tile);
}

void PendingDig::hold(const Move& dig) {
    moves_ = {dig};
    since_ = now_();
    reminder_.start(kSlowAfter);
    emit changed(true);
}

bool PendingDig::intercept(const Move& move) {
    const bool opens = move.action == Action::Dig || move.action == Action::Chord;
    if (moves_.empty() || (!opens && move.tile != tile())) {
        return false;
    }
    if (opens && now_() - since_ <= kLatestQueuedClick) {
        moves_.push_back(move);
    }
    return true;
}

std::vector<Move> PendingDig::take() {
    worker_.cancel();
    reminder_.stop();
    slow_ = false;
    std::vector<Move> moves = std::exchange(moves_, {});
    if (!moves.empty()) {
        emit changed(false);
    }
    return moves;
}

} // namespace surefoot::mines
