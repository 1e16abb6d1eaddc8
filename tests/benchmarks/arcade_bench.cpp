#include "arcade/page/arcade_page.h"
#include "bench.h"
#include "candy/page/candy_settings.h"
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

} // namespace

void sideGames() {
    playWithBot("blocks", "Blocks", 400);
    playWithBot("candy", "Candy", 900);
}

} // namespace surefoot::bench
