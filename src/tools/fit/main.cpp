#include "core/parallel.h"
#include "mines/player/fitted_weights.h"
#include "tools/fit/flags.h"
#include "tools/fit/named_weights.h"
#include "tools/fit/trials.h"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace surefoot::fit {
namespace {

constexpr mines::BoardSize kExpert{{30, 16}, 99};
/// One game in so many is kept out of the fit, to judge it by.
constexpr int kHeldOutEvery = 5;

constexpr auto kUsage =
    "Usage: surefoot-fit [--games N] [--layouts N] [--seed N] [--threads N]\n"
    "Fits the guesser's weights to Expert games, and prints them for\n"
    "src/mines/player/fitted_weights.h. The result is the same with any number of threads.\n"
    "  --games    games to take positions from (2000)\n"
    "  --layouts  layouts on which each guess is played out (32)\n"
    "  --seed     seed of the games (1)\n"
    "  --threads  threads to play on (one for each core)\n";

struct Request {
    int games = 2000;
    int layouts = 32;
    int seed = 1;
    int threads = static_cast<int>(std::thread::hardware_concurrency());
};

/// Prints the mean squared error of some weights, and how it differs from that of the shipped ones.
/// The standard error is taken over games, since the positions of one game are alike.
void printLoss(std::string_view name, const mines::Weights& weights,
               const std::vector<std::vector<Observation>>& games) {
    constexpr double kSquarePoints = 100 * 100;
    double guesses = 0;
    double loss = 0;
    double excess = 0;
    double excessSquares = 0;
    for (const std::vector<Observation>& game : games) {
        const double error = squaredError(weights, game);
        const double difference = error - squaredError(mines::kFittedWeights, game);
        guesses += static_cast<double>(game.size());
        loss += error;
        excess += difference;
        excessSquares += difference * difference;
    }
    const auto count = static_cast<double>(games.size());
    const double spread = (excessSquares - excess * excess / count) * count / (count - 1);
    const double unit = kSquarePoints / guesses;
    std::cerr << std::fixed << std::setprecision(2) << "  " << name << loss * unit << "  ("
              << std::showpos << excess * unit << std::noshowpos << " +/- "
              << std::sqrt(spread) * unit << ")\n";
}

int fitAndPrint(const Request& request) {
    std::vector<Observation> training;
    std::vector<std::vector<Observation>> heldOut;
    std::size_t positions = 0;
    int played = 0;
    produceInOrder(
        request.games, request.threads,
        [&](std::int64_t game, const std::stop_token&) {
            return trialsOfGame(kExpert, request.layouts, Random(request.seed, game));
        },
        [&](const std::vector<Trial>& trials) {
            std::vector<Observation> game;
            for (const Trial& trial : trials) {
                const std::vector<Observation> observations = observationsOf(trial);
                game.insert(game.end(), observations.begin(), observations.end());
            }
            positions += trials.size();
            if (++played % kHeldOutEvery != 0) {
                training.insert(training.end(), game.begin(), game.end());
            } else if (!game.empty()) {
                heldOut.push_back(std::move(game));
            }
            if (played % 100 == 0 || played == request.games) {
                std::cerr << played << " games, " << positions << " positions\n";
            }
        });

    const std::optional<mines::Weights> fitted = fitWeights(training);
    if (!fitted || heldOut.size() < 2) {
        std::cerr
            << "surefoot-fit: too few positions to fit and judge every weight; raise --games\n";
        return 1;
    }
    std::cerr << "Mean squared error on " << heldOut.size()
              << " held-out games, in square points of win rate (and against shipped):\n";
    printLoss("shipped   ", mines::kFittedWeights, heldOut);
    printLoss("new       ", *fitted, heldOut);
    printLoss("all zero  ", {}, heldOut);
    std::cout << definitionOf(*fitted);
    return std::cout.flush() ? 0 : 1;
}

} // namespace
} // namespace surefoot::fit

int main(int argc, char* argv[]) {
    using namespace surefoot::fit;

    if (argc == 2 && std::string_view(argv[1]) == "--help") {
        std::cout << kUsage;
        return 0;
    }
    Request request;
    const bool isRead = readFlags({argv, argv + argc},
                                  {{"--games", &request.games},
                                   {"--layouts", &request.layouts},
                                   {"--seed", &request.seed},
                                   {"--threads", &request.threads}},
                                  kUsage);
    return isRead ? fitAndPrint(request) : 2;
}
