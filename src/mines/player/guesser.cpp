#include "mines/player/guesser.h"

namespace surefoot::mines {

Cell Guesser::guess(const Situation& situation, std::span<const ChartedPart> parts, int /*effort*/,
                    const std::stop_token& stop) {
    constexpr std::size_t kMostLayouts = 2000;
    const Knowledge& knowledge = situation.knowledge();
    if (const std::optional<Cell> flip = findCertainFlip(situation)) {
        return *flip;
    }
    Budget forEndgame(2'000'000, stop);
    std::optional<LayoutList> list;
    for (std::size_t index = 0; index < parts.size() && !list; ++index) {
        list = listEnclosed(knowledge, parts[index], kMostLayouts);
    }
    if (!list && static_cast<double>(situation.layouts()) <= kMostLayouts) {
        list = listBoard(knowledge, parts, kMostLayouts);
    }
    if (const auto plan = list ? searchEndgame(*list, {12, 4}, forEndgame) : std::nullopt) {
        return plan->first;
    }
    Budget budget(2'000'000, stop);
    flips_.find(situation, survey_, budget);
    if (flips_.freeGuess()) {
        return *flips_.freeGuess();
    }
    return lookahead_.choose(situation, pickCandidates(situation, flips_, 16), budget);
}

} // namespace surefoot::mines
