#include "mines/rules/replay.h"

#include <algorithm>

namespace surefoot::mines {

Game Replay::played() const {
    Game game(layout, flooding);
    for (const Move& click : clicks) {
        game.apply(click);
    }
    return game;
}

Replay replayLeadingTo(const Position& position, Layout layout) {
    layout.setStart(std::nullopt);
    // Playing it out drops the digs that a flood has made needless.
    Game game(layout);
    const auto applyWhere = [&](Action action, auto&& wanted) {
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            if (wanted(tile)) {
                game.apply({.action = action, .tile = game.grid().pointOf(tile)});
            }
        }
    };
    applyWhere(Action::Dig, [&](int tile) { return position.isOpen(tile) && layout.isZero(tile); });
    applyWhere(Action::Dig, [&](int tile) { return position.isOpen(tile); });
    applyWhere(Action::Flag, [&](int tile) { return position.isFlagged(tile); });
    return {.layout = std::move(layout), .clicks = game.moves()};
}

std::optional<Point> pointerAt(const std::vector<PointerSample>& trail, Milliseconds time) {
    // A pointer at rest is not sampled, so a long gap is a rest and then a short glide.
    constexpr Milliseconds kLongestGlide = 80;
    if (trail.empty()) {
        return std::nullopt;
    }
    const auto next =
        std::partition_point(trail.begin(), trail.end(),
                             [time](const PointerSample& each) { return each.time <= time; });
    if (next == trail.begin() || next == trail.end()) {
        return (next == trail.begin() ? trail.front() : trail.back()).place;
    }
    const PointerSample& last = *(next - 1);
    const Milliseconds glide = std::min(kLongestGlide, next->time - last.time);
    const Milliseconds gone = std::max<Milliseconds>(0, time - (next->time - glide));
    const auto along = [&](std::int64_t from, std::int64_t to) {
        return static_cast<int>(from + (to - from) * gone / glide);
    };
    return Point{along(last.place.x, next->place.x), along(last.place.y, next->place.y)};
}

} // namespace surefoot::mines
