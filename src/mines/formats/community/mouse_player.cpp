#include "mines/formats/community/mouse_player.h"

#include "mines/formats/community/faults.h"

#include <algorithm>
#include <utility>

namespace surefoot::mines {
namespace {

/// Rounds down, so that the pixel left of the board is not on its first tile.
Point scaledDown(Point point, int times, int divisor) {
    const auto scale = [&](int value) {
        const int product = std::clamp(value, -kFarthestPixel, kFarthestPixel) * times;
        return product / divisor - (product % divisor < 0 ? 1 : 0);
    };
    return {scale(point.x), scale(point.y)};
}

} // namespace

MousePlayer::MousePlayer(const Layout& layout, RecordingOptions options, Locator locate)
    : replay_{layout, Flooding::SparesFlags},
      game_(layout, Flooding::SparesFlags),
      options_(options),
      locate_(std::move(locate)) {}

void MousePlayer::play(const MouseEvent& event) {
    if (game_.isOver()) {
        return;
    }
    if (game_.phase() == Phase::Ready) {
        origin_ = event.time;
    }
    replay_.time = std::max(replay_.time, event.time - origin_);
    tile_ = scaledDown(event.pixel, 1, options_.cellSize);
    if (event.kind != Mouse::Preflag && event.kind != Mouse::SwitchQuestions) {
        follow(event.pixel);
    }
    act(event.kind);
}

Replay MousePlayer::finish() {
    const auto firstDig = std::find_if(game_.moves().begin(), game_.moves().end(),
                                       [](const Move& move) { return move.action == Action::Dig; });
    if (!options_.knownBoard && game_.openedCount() > 0) {
        replay_.layout.setStart(firstDig->tile);
    }
    return std::move(replay_);
}

void MousePlayer::follow(Point pixel) {
    // Until the clock runs, only the last place can be shown.
    if (game_.phase() == Phase::Ready) {
        replay_.trail.clear();
    }
    const Point place = scaledDown(pixel, kPointerUnits, options_.cellSize);
    if (replay_.trail.empty() || replay_.trail.back().place != place) {
        replay_.trail.push_back({replay_.time, place});
    }
}

void MousePlayer::act(Mouse kind) {
    switch (kind) {
    case Mouse::Move:
        break;
    case Mouse::ShiftLeftDown:
        shift_ = true;
        [[fallthrough]];
    case Mouse::LeftDown:
        left_ = armed_ = true;
        break;
    case Mouse::LeftUp:
        releaseLeft();
        break;
    case Mouse::RightDown:
        pressRight();
        break;
    case Mouse::RightUp:
        releaseRight();
        break;
    case Mouse::MiddleDown:
        middle_ = true;
        break;
    case Mouse::MiddleUp:
        middle_ = false;
        chord();
        break;
    case Mouse::Preflag:
        click(Action::Flag);
        break;
    case Mouse::BothDown:
        left_ = right_ = true;
        break;
    case Mouse::Left:
        act(left_ ? Mouse::LeftUp : Mouse::LeftDown);
        break;
    case Mouse::Right:
        act(right_ ? Mouse::RightUp : Mouse::RightDown);
        break;
    case Mouse::Middle:
        act(middle_ ? Mouse::MiddleUp : Mouse::MiddleDown);
        break;
    case Mouse::SwitchQuestions:
        options_.questions = !options_.questions;
        break;
    }
}

void MousePlayer::releaseLeft() {
    if (left_ && (right_ || shift_)) {
        chord();
    } else if (armed_) {
        click(Action::Dig);
    }
    left_ = armed_ = shift_ = false;
}

void MousePlayer::pressRight() {
    right_ = true;
    idleMark_.reset();
    const std::size_t moves = game_.moves().size();
    if (!left_ && click(nextMark()) && game_.moves().size() == moves) {
        idleMark_ = replay_.clicks.size() - 1;
    }
}

void MousePlayer::releaseRight() {
    if (left_ && right_) {
        chord();
    }
    armed_ = armed_ && !right_;
    right_ = shift_ = false;
    idleMark_.reset();
}

void MousePlayer::chord() {
    // Such a press was only the first half of this chord.
    if (const std::optional<std::size_t> press = std::exchange(idleMark_, std::nullopt)) {
        replay_.clicks.erase(replay_.clicks.begin() + static_cast<std::ptrdiff_t>(*press));
    }
    click(Action::Chord);
}

Action MousePlayer::nextMark() const {
    const int tile = game_.grid().indexOf(game_.grid().clamped(tile_));
    if (game_.position().isFlagged(tile)) {
        return options_.questions ? Action::Question : Action::Unmark;
    }
    return game_.position().isQuestioned(tile) ? Action::Unmark : Action::Flag;
}

bool MousePlayer::click(Action action) {
    if (!game_.grid().contains(tile_)) {
        return false;
    }
    if (replay_.clicks.size() == kMostClicks) {
        throw locate_(Fault::tooLong());
    }
    game_.apply(replay_.clicks.emplace_back(Move{action, tile_, replay_.time}));
    return true;
}

} // namespace surefoot::mines
