#include "bench.h"
#include "mines/page/mines_page.h"
#include "mines/page/mines_settings.h"
#include "records/schema.h"
#include "shell/games.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QThread>

namespace surefoot::bench {
namespace {

using namespace mines;

constexpr double kFrame = 1000.0 / 60;

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// From the release of the button until the server has the picture with the tile open.
double clickToPaint(const Game& game, BoardView& view, PaintCounter& counter, int tile) {
    const QPointF place = view.centreOf(game.grid().pointOf(tile));
    const auto send = [&](QEvent::Type type, Qt::MouseButtons held) {
        QMouseEvent event(type, place, view.mapToGlobal(place), Qt::LeftButton, held, {});
        QApplication::sendEvent(view.viewport(), &event);
    };
    send(QEvent::MouseButtonPress, Qt::LeftButton);
    runEventsFor(10);
    return millisecondsOf([&] {
        send(QEvent::MouseButtonRelease, {});
        while (!game.position().isOpen(tile)) {
            counter.paints = 0;
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        for (counter.paints = 0; counter.paints == 0;) {
            QApplication::processEvents();
        }
        QCursor::pos(); // A round trip, which waits for the server.
    });
}

} // namespace

void clicks() {
    SettingsStore store;
    records::AsyncHistory asyncHistory(records::historyPath());
    MainWindow window(allGames(), store, asyncHistory,
                      {.settings = {kLevel(Level::Expert)}, .seed = 1});
    window.resize(1280, 800);
    window.show();
    runEventsFor(300);
    auto& view = *window.findChild<BoardView*>();
    PaintCounter counter;
    view.viewport()->installEventFilter(&counter);

    MinesModel& model = static_cast<MinesPage&>(window.switcher().game()).model();
    const Game& game = model.game();
    std::vector<double> first;
    std::vector<double> later;
    for (int round = 0; round < 12; ++round) {
        model.newGame(gameSetupOf(window.settings()), Random(round));
        runEventsFor(50);
        first.push_back(clickToPaint(game, view, counter, 255));
        for (int tile = 0; round < 3 && tile < game.grid().tileCount(); ++tile) {
            if (!game.layout()->hasMine(tile) && !game.position().isOpen(tile)) {
                later.push_back(clickToPaint(game, view, counter, tile));
            }
        }
    }
    report("Expert click painted, median", percentile(later, 0.5), "a 60 Hz frame", kFrame, "ms",
           1);
    report("Expert click painted, slowest", percentile(later, 1), "a 60 Hz frame", kFrame, "ms", 1);
    report("First click, board laid and painted, slowest", percentile(first, 1), "a 60 Hz frame",
           kFrame, "ms", 1);
}

void flood() {
    std::vector<double> times;
    for (int round = 0; round < 7; ++round) {
        MinesModel model;
        model.loadLayout(Layout({kMaxSide, kMaxSide}));
        times.push_back(millisecondsOf([&] { model.play(Action::Dig, {500, 500}); }));
    }
    report("A flood over 1000x1000, in the model, median", percentile(times, 0.5), "the limit", 100,
           "ms", 1);
}

} // namespace surefoot::bench
