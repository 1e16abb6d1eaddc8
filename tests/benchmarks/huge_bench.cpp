#include "bench.h"
#include "mines/page/mines_page.h"
#include "mines/page/mines_settings.h"
#include "mines/solver/proof.h"
#include "records/schema.h"
#include "shell/games.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QThread>

#include <malloc.h>

namespace surefoot::bench {
namespace {

using namespace mines;

constexpr double kOneFrame = 1000.0 / 60;

struct HugeFigures {
    double memory = 0;
    double click = 0;
    double frame = 0;
    /// For each job: its name, its time, and the longest that the window did not answer.
    std::vector<std::tuple<QString, double, double>> jobs;
};

double paintedAfter(const std::function<void()>& change) {
    return millisecondsOf([&] {
        change();
        QApplication::processEvents(); // The scene's turn,
        QApplication::processEvents(); // and then the view's.
        QCursor::pos();                // A round trip, which waits for the server.
    });
}

void timeJob(HugeFigures& figures, const QString& name, const std::function<void()>& start,
             const std::function<bool()>& isDone) {
    double stall = 0;
    const double whole = millisecondsOf([&] {
        for (stall = paintedAfter(start); !isDone(); QThread::usleep(200)) {
            stall = std::max(stall, paintedAfter([] {}));
        }
    });
    figures.jobs.emplace_back(name, whole, stall);
}

/// The slowest percentile of panning at each zoom from the usual one to the whole board and back.
double panAndZoom(BoardView& view) {
    std::vector<double> frames;
    for (int step = 0; step < 32; ++step) {
        frames.push_back(paintedAfter([&] { view.zoomBy(step < 16 ? 0.8 : 1.25); }));
        for (int pan = 0; pan < 12; ++pan) {
            frames.push_back(paintedAfter([&] { view.panBy(QPointF(7, 5) * (pan < 6 ? 1 : -1)); }));
        }
    }
    return percentile(frames, 0.99);
}

/// Clears half of the board by logic, as a long game would have.
void playHalf(MinesModel& model) {
    const Game& game = model.game();
    Knowledge knowledge(game.position());
    const auto listening =
        QObject::connect(&model, &MinesModel::tilesRevealed, [&](const Change& change) {
            for (const int tile : change.opened) {
                knowledge.open(knowledge.cellOf(tile), game.position().number(tile));
            }
        });
    Deducer deducer;
    for (Budget budget(proofBudget(game.grid()));
         game.openedCount() < game.grid().tileCount() / 2 && deducer.findSafe(knowledge, budget);) {
        model.play(Action::Dig, knowledge.pointOf(knowledge.safeCell()));
    }
    QObject::disconnect(listening);
}

double clickTime(MinesModel& model, BoardView& view) {
    const Game& game = model.game();
    std::vector<double> times;
    for (int tile = 0; times.size() < 100; ++tile) {
        if (!game.layout()->hasMine(tile) && !game.layout()->isZero(tile) &&
            !game.position().isOpen(tile)) {
            const Point place = game.grid().pointOf(tile);
            paintedAfter([&] { view.centerOn(place.x, place.y); });
            paintedAfter([] {}); // The minimap follows a frame later.
            times.push_back(paintedAfter([&] { model.play(Action::Dig, place); }));
        }
    }
    return percentile(times, 0.5);
}

HugeFigures measureHuge(int side) {
    HugeFigures figures;
    const Settings settings{kLevel(Level::Custom),
                            kCustomSize({{side, side}, side * side * 3 / 20}),
                            kReducedMotion(true)};
    SettingsStore store;
    records::AsyncHistory asyncHistory(records::historyPath());
    MainWindow window(allGames(), store, asyncHistory, {.settings = settings, .seed = 1});
    window.resize(1280, 800);
    window.show();
    auto& page = static_cast<MinesPage&>(window.switcher().game());
    MinesModel& model = page.model();
    auto& view = *window.findChild<BoardView*>();
    const auto heap = [] {
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
    };
    paintedAfter([] {});
    const double before = heap();

    timeJob(
        figures, "Laying",
        [&] {
            model.play(Action::Dig, {side / 2, side / 2});
        },
        [&] { return model.isInProgress(); });
    playHalf(model);
    figures.click = clickTime(model, view);
    figures.frame = panAndZoom(view);
    figures.memory = heap() - before;
    timeJob(
        figures, "A hint", [&] { page.coach().advanceHint(); },
        [&] { return page.coach().hint().has_value(); });
    page.coach().dismissHint();
    timeJob(
        figures, "The odds", [&] { page.coach().setShowingOdds(true); },
        [&] { return page.coach().odds() != nullptr; });
    page.coach().setShowingOdds(false);
    const BoardFile replay = model.saved().replay;
    timeJob(
        figures, "A replay, opened and judged", [&] { page.openBoard(replay); },
        [&] { return !page.review().isJudging(); });
    Playback& playback = *page.replay();
    playback.pause();
    playback.seek(playback.length());
    timeJob(
        figures, "Seeking back", [&] { playback.seek(playback.length() * 9 / 10); },
        [] { return true; });
    timeJob(
        figures, "Resuming", [&] { page.comeBack(); }, [] { return true; });
    return figures;
}

} // namespace

void hugeBoards() {
    const HugeFigures small = measureHuge(100);
    for (const int side : {316, 1000}) {
        const HugeFigures large = measureHuge(side);
        const QString board = QString("%1x%1: ").arg(side);
        const double growth = side * side / 1e4;
        report(board + "pan and zoom, 99th percentile", large.frame, "a 60 Hz frame", kOneFrame,
               "ms", 1);
        report(board + "a click painted, median", large.click, "at 100x100", small.click, "ms",
               1.5);
        report(board + "heap, half cleared", large.memory, "at 100x100", small.memory, "MiB",
               growth);
        for (std::size_t job = 0; job < large.jobs.size(); ++job) {
            const auto& [name, time, stall] = large.jobs[job];
            report(board + name, time, "at 100x100", std::get<1>(small.jobs[job]), "ms", growth);
            report(board + name + ", longest stall", stall, "a noticed delay", 100, "ms", 1);
        }
    }
}

} // namespace surefoot::bench
