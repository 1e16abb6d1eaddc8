#include "candy/rules/review.h"

#include <algorithm>

namespace surefoot::candy {

Review review(Game game, std::span<const TimedInput> inputs, const std::stop_token& stop) {
    constexpr std::size_t kMostShown = 4;
    Review found;
    std::vector<CostlyMove>& costly = found.costliest;
    int number = 0;
    for (std::size_t place = 0; place < inputs.size() && !stop.stop_requested(); ++place) {
        const auto& [time, move] = inputs[place];
        game.advanceTo(time);
        const Game before = game.asSeen();
        game.apply(move);
        game.forgetEvents();
        const bool isMove = swapOf(move) ? game.tally().swaps > before.tally().swaps
                                         : move == crushing(move.value) &&
                                               game.tally().boxed > before.tally().boxed;
        number += isMove ? 1 : 0;
        if (!isMove || inputs.size() - place > Review::kMostMoves) {
            continue;
        }
        ++found.judged;
        const Plan best = plan(before);
        const Outlook got = plan(before, move).outlook;
        // The same move may be written in several ways, and a narrower search may find more.
        const auto trayAfter = [&](Input input) {
            Game tried = before;
            tried.apply(input);
            return tried.tray();
        };
        if (got >= best.outlook || trayAfter(best.first) == trayAfter(move)) {
            ++found.best;
            continue;
        }
        const auto fromNow = [&](Outlook outlook) {
            outlook.score -= before.tally().score;
            return outlook;
        };
        costly.push_back({{place, time},
                          number,
                          effectOf(before, move),
                          effectOf(before, best.first),
                          fromNow(got),
                          fromNow(best.outlook)});
    }
    std::ranges::stable_sort(costly, std::greater(), &CostlyMove::cost);
    costly.resize(std::min(costly.size(), kMostShown));
    std::ranges::sort(costly, {}, &CostlyMove::number);
    return found;
}

} // namespace surefoot::candy
