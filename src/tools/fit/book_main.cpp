#include "tools/fit/early_guesses.h"
#include "tools/fit/flags.h"

#include <iomanip>
#include <iostream>
#include <map>
#include <thread>

namespace {

using namespace surefoot;

constexpr auto kUsage =
    "Usage: surefoot-book [--positions N] [--quick N] [--real N] [--seed N] [--threads N]\n"
    "Looks for better guesses than the player's in the commonest early positions of Expert.\n"
    "  --positions  positions to try, the commonest first (8)\n"
    "  --quick      layouts for each round of quick play-outs (200000)\n"
    "  --real       boards on which the real player checks all that was found (250000)\n"
    "  --seed       seed of the layouts (1)\n"
    "  --threads    threads to play on (one for each core)\n";

std::ostream& operator<<(std::ostream& out, Point tile) {
    return out << tile.x << ',' << tile.y;
}

std::ostream& operator<<(std::ostream& out, fit::Lead lead) {
    return out << std::showpos << 100 * lead.mean << std::noshowpos << " +/- " << 100 * lead.error;
}

void print(const mines::Position& position, double chance, const fit::Contest& contest) {
    std::cout << std::fixed << std::setprecision(2) << 100 * chance << "% of games:";
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile)) {
            std::cout << ' ' << position.grid().pointOf(tile) << '=' << position.number(tile);
        }
    }
    std::cout << "; " << contest.rival << " against the player's " << contest.own << ": quick "
              << contest.quick << (contest.isRivalBetter() ? "; better\n" : "\n") << std::flush;
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc == 2 && std::string_view(argv[1]) == "--help") {
        std::cout << kUsage;
        return 0;
    }
    int positions = 8;
    int real = 250'000;
    fit::Sampling sampling{200'000, 1, static_cast<int>(std::thread::hardware_concurrency())};
    if (!fit::readFlags({argv, argv + argc},
                        {{"--positions", &positions},
                         {"--quick", &sampling.layouts},
                         {"--real", &real},
                         {"--seed", &sampling.seed},
                         {"--threads", &sampling.threads}},
                        kUsage)) {
        return 2;
    }

    const mines::BoardSize expert{{30, 16}, 99};
    std::multimap<double, mines::Position, std::greater<>> waiting;
    const auto follow = [&](const mines::Position& position, double chance, Point tile) {
        for (const fit::NextPosition& next : fit::guessesAfter(position, tile)) {
            waiting.emplace(chance * next.chance, next.position);
        }
    };
    // The first dig is always safe.
    follow(mines::Position(expert), 1 / (1 - 1.0 * expert.mines / expert.grid.tileCount()), {0, 0});
    fit::Contests contests;
    for (; positions > 0 && !waiting.empty(); --positions) {
        const auto entry = waiting.extract(waiting.begin());
        const fit::Contest contest = fit::holdContest(entry.mapped(), sampling);
        print(entry.mapped(), entry.key(), contest);
        follow(entry.mapped(), entry.key(), contest.winner());
        contests.emplace_back(entry.mapped(), contest);
    }
    sampling.layouts = real;
    std::cout << "With the better ones the real player gains, in points of all games: "
              << fit::leadOfWinners(contests, expert, sampling) << '\n';
}
