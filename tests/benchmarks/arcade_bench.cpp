#include "arcade/page/arcade_page.h"
#include "bench.h"
#include "candy/page/candy_settings.h"
#include "candy/rules/bots.h"
#include "records/schema.h"
#include "shell/games.h"
#include "shell/main_window.h"
#include "support/bots.h"

#include <QApplication>

namespace surefoot::bench {
namespace {

constexpr Milliseconds kFrameStep = 16;
constexpr Milliseconds kBotPlay = 600'000;

/// Ten minutes by the game's clock, with every frame painted and none waited for.
void playWithBot(const QString& kind, const QString& name, Milliseconds pause) {
    Milliseconds now = 0;
    SettingsStore store;
    records::AsyncHistory asyncHistory(records::historyPath());
    MainWindow window(allGames(), store, asyncHistory,
                      {.settings = {candy::kMode(candy::Mode::Zen), candy::kIntroduced(true)},
                       .seed = 1,
                       .game = kind},
                      [&now] { return now; });
    window.resize(1280, 800);
    window.show();
    auto& page = static_cast<arcade::ArcadePage&>(window.switcher().game());
    auto& view = static_cast<arcade::StageView&>(page.view());
    arcade::Session& session = page.session();

    std::vector<double> busy;
    busy.reserve(kBotPlay / kFrameStep);
    double early = 0;
    for (; now < kBotPlay; now += kFrameStep) {
        std::vector<Input> inputs;
        if (session.isFinished()) {
            page.newGame();
        } else if (now % pause < kFrameStep) {
            inputs = kind == "blocks"
                         ? test::blocksMoves(session.game<blocks::Game>())
                         : std::vector{test::candyMove(session.game<candy::Game>(), 49)};
        }
        const double frame = millisecondsOf([&] {
            for (const Input input : inputs) {
                session.play(input);
            }
            session.advance();
            if (view.effects().isRunning()) {
                view.effects().advance();
            }
            QApplication::processEvents();
            QCursor::pos(); // A round trip, which waits for the server.
        });
        if (view.effects().particles().count() >= 60) {
            busy.push_back(frame);
        }
        early =
            now <= kBotPlay / 10 && now % 1000 < kFrameStep ? mebibytesOf("self", "VmRSS") : early;
    }
    report(name + QString(", 99th percentile of %1 bursts' frames").arg(busy.size()),
           percentile(busy, 0.99), "the limit", 8, "ms", 1);
    report(name + ", memory after ten minutes", mebibytesOf("self", "VmRSS"), "after one", early,
           "MiB", 1.05);
}

void compareBots(const QString& name, const std::vector<candy::Game>& deals) {
    std::array<double, 3> scores{};
    std::array<int, 3> wins{};
    double thinking = 0;
    double moves = 0;
    for (const candy::Bot bot : {candy::Bot::Random, candy::Bot::Greedy, candy::Bot::LookAhead}) {
        Random random(16);
        thinking = moves = 0;
        for (candy::Game game : deals) {
            thinking += millisecondsOf(
                [&] { moves += static_cast<double>(playOut(game, bot, random).size()); });
            scores[static_cast<int>(bot)] +=
                static_cast<double>(game.tally().score) / static_cast<double>(deals.size());
            wins[static_cast<int>(bot)] += game.isWon() ? 1 : 0;
        }
    }
    // The first rules are only there to compare with, and have no goal.
    report(name + ", the random bot", scores[0], "the look-ahead bot", scores[2], "points",
           deals.front().chutes() ? 0.5 : 1);
    note(QString("The greedy bot scores %1. A plan takes %2 ms.")
             .arg(scores[1], 0, 'f', 0)
             .arg(thinking / moves, 0, 'f', 1));
    if (deals.front().level()) {
        note(QString("Levels won: %1, %2 and %3.").arg(wins[0]).arg(wins[1]).arg(wins[2]));
    }
}

} // namespace

void candyBots() {
    using namespace candy;
    constexpr int kDeals = 50;
    for (const Rules rules : {Rules::Second, Rules::First}) {
        for (const auto& [difficulty, key] : kDifficultyKeys) {
            std::vector<Game> deals;
            deals.reserve(kDeals);
            for (int deal = 0; deal < kDeals; ++deal) {
                deals.emplace_back(2026 + deal, Mode::Moves, difficulty, std::nullopt, rules);
            }
            if (rules == Rules::Second || difficulty == Difficulty::Easy) {
                compareBots(QString(rules == Rules::First ? "First rules, %1" : "Moves, %1")
                                .arg(key.data()),
                            deals);
            }
        }
    }
    std::vector<Game> levels;
    for (int number = 1; number <= kLevelCount; ++number) {
        levels.emplace_back(levelNumbered(number));
    }
    compareBots("Levels", levels);
}

void sideGames() {
    playWithBot("blocks", "Blocks", 400);
    playWithBot("candy", "Candy", 900);
}

} // namespace surefoot::bench
