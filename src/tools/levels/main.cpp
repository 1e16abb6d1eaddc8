// Chooses a deal for each of Candy's levels, and prints candy/rules/level_deals.cpp.

#include "candy/rules/bots.h"

#include <algorithm>
#include <iostream>

namespace {

using namespace surefoot;
using namespace surefoot::candy;

constexpr int kDealsTried = 60;
constexpr int kRandomGames = 40;

struct Trial {
    std::uint64_t seed = 0;
    std::vector<Input> solution;
    int swaps = 0;
    int percentWonAtRandom = 0;
};

std::optional<Trial> tryDeal(const Level& level) {
    Random random(level.seed);
    Game planned(level);
    Trial trial{level.seed, playOut(planned, Bot::LookAhead, random)};
    trial.swaps = planned.tally().swaps;
    int wins = 0;
    for (int round = 0; round < kRandomGames; ++round) {
        Game game(level);
        playOut(game, Bot::Random, random);
        wins += game.isWon() ? 1 : 0;
    }
    trial.percentWonAtRandom = 100 * wins / kRandomGames;
    // A level must be neither a fluke, nor leave no room between its stars.
    const bool isFair = trial.swaps >= 4 && trial.swaps + 4 <= level.swaps;
    return planned.isWon() && isFair ? std::optional(trial) : std::nullopt;
}

/// Planning should take about half the swaps. Random play should mostly win the first level, and
/// ever less often after it.
int misfitOf(const Trial& trial, const Level& level, int number) {
    const int wanted = std::max(0, 85 - 4 * number);
    return std::abs(trial.percentWonAtRandom - wanted) +
           std::abs(100 * trial.swaps / level.swaps - 45);
}

} // namespace

int main() {
    std::cout << "// Made by `./dev levels`. Each comment says how often random play wins.\n\n"
                 "#include \"candy/rules/level.h\"\n\nnamespace surefoot::candy {\n\n"
                 "// clang-format off\nconst std::array<LevelDeal, kLevelCount> kLevelDeals{{\n";
    for (int number = 1; number <= kLevelCount; ++number) {
        Level level = levelNumbered(number);
        std::optional<Trial> best;
        for (int deal = 0; deal < kDealsTried; ++deal) {
            level.seed = 1000 * number + deal;
            const std::optional<Trial> trial = tryDeal(level);
            if (trial &&
                (!best || misfitOf(*trial, level, number) < misfitOf(*best, level, number))) {
                best = trial;
            }
        }
        if (!best) {
            std::cerr << "surefoot-levels: no deal of level " << number << " could be won\n";
            return 1;
        }
        // Three stars allow one swap more than the plan took.
        std::cout << "    {" << best->seed << ", " << best->swaps + 1 << ", \""
                  << textOf(best->solution) << "\"}, // " << best->percentWonAtRandom << "%\n";
    }
    std::cout << "}};\n// clang-format on\n\n} // namespace surefoot::candy\n";
    return 0;
}
