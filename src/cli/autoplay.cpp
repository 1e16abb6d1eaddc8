#include "cli/commands.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "core/parallel.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/player/player.h"
#include "mines/rules/keys.h"

#include <cmath>

namespace surefoot::cli {
namespace {

using namespace mines;

class Autoplay {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Autoplay)
};

void declareAutoplay(Options& options) {
    declareBoards(options);
    options.add("games", Autoplay::tr("How many games."), "N");
    options.add("start", Autoplay::tr("The first dig. By default the player chooses."), "X,Y");
    options.add("first-click",
                Autoplay::tr("safe (the default) keeps the first tile clear, and opening its 3×3."),
                "RULE");
    declareEffort(options);
}

void runAutoplay(const Options& options) {
    options.require("size");
    options.require("games");
    const auto games = static_cast<qint64>(*options.number("games", 1, 1'000'000'000));
    const std::uint64_t seed = seedOption(options);
    const int effort = effortOption(options);
    const FirstClick rule =
        options.choice("first-click", kFirstClickKeys).value_or(FirstClick::Safe);
    const BoardSize size = *sizeOption(options);
    const Point start = startOption(options, size.grid).value_or(bestStart(size.grid, rule));
    requireMinesFit(size, rule, start);

    QElapsedTimer timer;
    timer.start();
    qint64 played = 0;
    qint64 won = 0;
    {
        Progress progress(games, !options.has("json"));
        const auto play = [&](std::int64_t index, const std::stop_token&) {
            Random random(seed, index);
            return wins(randomLayout(size, start, rule, random), effort);
        };
        produceInOrder(games, threadsOption(options), play, [&](bool win) {
            won += win ? 1 : 0;
            progress.report(++played);
        });
    }

    const double elapsed = millisecondsOn(timer);
    if (options.has("json")) {
        print(QJsonObject{{"games", games}, {"wins", won}, {"elapsed_ms", elapsed}});
        return;
    }
    const double rate = static_cast<double>(won) / static_cast<double>(games);
    const double error = std::sqrt(rate * (1 - rate) / static_cast<double>(games));
    print(Autoplay::tr("Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.")
              .arg(won)
              .arg(games)
              .arg(rate * 100, 0, 'f', 2)
              .arg(error * 100, 0, 'f', 2)
              .arg(elapsed / 1000, 0, 'f', 1) +
          '\n');
}

} // namespace

Command autoplayCommand() {
    return {"autoplay", Autoplay::tr("Play random boards, and count the wins."), declareAutoplay,
            runAutoplay};
}

} // namespace surefoot::cli
