#include "blocks/rules/scoring.h"

namespace surefoot::blocks {
namespace {

/// The points for clearing 0 to 4 lines at level 1.
std::array<int, 5> pointsByLines(Spin spin) {
    switch (spin) {
    case Spin::None:
        return {0, 100, 300, 500, 800};
    case Spin::Mini:
        return {100, 200, 400, 1600};
    case Spin::Full:
        return {400, 800, 1200, 1600};
    }
    return {};
}

} // namespace

Spin spinOf(const Well& well, const Piece& piece, bool usedLastKick) {
    if (piece.shape != Shape::T) {
        return Spin::None;
    }
    // Clockwise from the top left, so the T points at numbers `turn` and `turn + 1`.
    constexpr Point kCorners[] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    const auto filled = [&](int place) {
        return well.isFilled(piece.moved(kCorners[(piece.turn + place) % 4]).corner) ? 1 : 0;
    };
    const int ahead = filled(0) + filled(1);
    if (ahead + filled(2) + filled(3) < 3) {
        return Spin::None;
    }
    return ahead == 2 || usedLastKick ? Spin::Full : Spin::Mini;
}

std::int64_t pointsFor(const Clear& clear, int level) {
    constexpr int kForEmptying[] = {0, 800, 1200, 1800, 2000};
    const std::int64_t base = pointsByLines(clear.spin)[clear.lines];
    return level * ((clear.backToBack ? base * 3 / 2 : base) + 50 * clear.combo +
                    (clear.emptied ? kForEmptying[clear.lines] : 0));
}

std::int64_t nanosecondsARow(int level) {
    // In integers, so that a replay falls alike on every machine.
    const int steps = std::min(level, 20) - 1;
    std::int64_t time = 1'000'000'000;
    for (int step = 0; step < steps; ++step) {
        time = time * (800 - 7 * steps) / 1000;
    }
    return time;
}

} // namespace surefoot::blocks
