#include "mines/rules/journal.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr Milliseconds kPointerInterval = 25;
/// Seven hours of a pointer that never rests.
constexpr std::size_t kLongestTrail = 1'000'000;

} // namespace

void Journal::notePointer(PointerSample sample, bool exact) {
    // Never back in time, which would make the whole recording unreadable.
    const bool isNews =
        trail.empty() || (sample.place != trail.back().place &&
                          sample.time >= trail.back().time + (exact ? 0 : kPointerInterval));
    if (isNews && trail.size() < kLongestTrail) {
        trail.push_back(sample);
    }
}

void Journal::keepOnly(const std::vector<Move>& moves) {
    auto end = clicks.begin();
    for (const Move& move : moves) {
        // Only a damaged recording lacks it.
        const auto found = std::find(end, clicks.end(), move);
        end = found == clicks.end() ? end : found + 1;
    }
    clicks.erase(end, clicks.end());
    const Milliseconds last = moves.empty() ? 0 : moves.back().time;
    std::erase_if(trail, [last](const PointerSample& sample) { return sample.time > last; });
}

} // namespace surefoot::mines
