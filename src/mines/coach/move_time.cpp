#include "mines/coach/move_time.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace surefoot::mines {
namespace {

/// A pointer that sends nothing for longer than this has come to rest.
constexpr Milliseconds kLongestGapInTravel = 100;

template <typename Timed>
std::span<const Timed> between(const std::vector<Timed>& all, Milliseconds from, Milliseconds to) {
    return {std::ranges::upper_bound(all, from, {}, &Timed::time),
            std::ranges::upper_bound(all, to, {}, &Timed::time)};
}

/// Follows the pointer back from where it reached the tile, for as long as it was coming nearer.
Milliseconds travelTo(const Move& click, std::span<const PointerSample> trail) {
    const Point goal = pointerOn(click.tile);
    const auto distance = [&](const PointerSample& sample) {
        return std::max(kPointerUnits / 2.0,
                        std::hypot(1.0 * sample.place.x - goal.x, 1.0 * sample.place.y - goal.y));
    };
    Milliseconds travel = 0;
    for (auto place = std::ssize(trail) - 1; place > 0; --place) {
        const Milliseconds gap = trail[place].time - trail[place - 1].time;
        const double gain = distance(trail[place - 1]) - distance(trail[place]);
        if (gain < 0 ||
            (gap > kLongestGapInTravel && distance(trail[place - 1]) > kPointerUnits / 2.0)) {
            break;
        }
        travel += gain > 0 ? gap : 0;
    }
    return travel;
}

} // namespace

MoveTime timeBetween(const Replay& replay, Milliseconds from, Milliseconds to) {
    MoveTime time{to - from};
    std::vector<Milliseconds> signsOfLife{from, to};
    Milliseconds last = from;
    for (const Move& click : between(replay.clicks, from, to)) {
        time.travel += travelTo(click, between(replay.trail, last, click.time));
        signsOfLife.push_back(last = click.time);
    }
    if (time.whole > kLongestStillThink) {
        for (const PointerSample& sample : between(replay.trail, from, to)) {
            signsOfLife.push_back(sample.time);
        }
        std::ranges::sort(signsOfLife);
        for (std::size_t place = 1; place < signsOfLife.size(); ++place) {
            const Milliseconds gap = signsOfLife[place] - signsOfLife[place - 1];
            time.pause += gap > kLongestStillThink ? gap : 0;
        }
    }
    return time;
}

} // namespace surefoot::mines
