#include "bench.h"
#include "mines/formats/any_file.h"
#include "mines/speed/fewest_clicks.h"
#include "mines/speed/zini.h"
#include "support/players.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <numeric>

namespace surefoot::bench {

void fewest() {
    using namespace mines;
    for (const auto& [size, boards] :
         {std::pair<BoardSize, int>{{{30, 16}, 99}, 2000}, {{{30, 30}, 225}, 20}}) {
        std::vector<double> times;
        double greedyTime = 0;
        double saved = 0;
        int inexact = 0;
        for (int board = 0; board < boards; ++board) {
            Random random(13, board);
            const Layout layout = randomLayout(size, {}, FirstClick::Safe, random);
            FewestClicks found;
            times.push_back(millisecondsOf([&] { found = fewestClicks(layout); }));
            greedyTime += millisecondsOf([&] {
                saved += static_cast<double>(ziniMoves(layout).size() - found.moves.size());
            });
            inexact += found.exact ? 0 : 1;
        }
        const double mean = std::reduce(times.begin(), times.end()) / boards;
        if (size.mines == 99) {
            report("Fewest clicks, Expert, mean", mean, "the goal", 4, "ms", 1);
            report("Fewest clicks, Expert, 99th percentile", percentile(times, 0.99), "the goal",
                   100, "ms", 1);
        } else {
            report("Fewest clicks, 30x30/225, mean", mean, "DOMS, as it logs", 400, "ms", 1);
        }
        note(QString("Median %1 ms, %2 of %3 not exact. ZiNi takes %4 ms, and %5 clicks more.")
                 .arg(percentile(times, 0.5), 0, 'f', 1)
                 .arg(inexact)
                 .arg(boards)
                 .arg(greedyTime / boards, 0, 'f', 3)
                 .arg(saved / boards, 0, 'f', 1));
    }
}

void archive() {
    const QTemporaryDir folder;
    Random random(13);
    int written = 0;
    double firstPeak = 0;
    for (const int games : {500, 5000}) {
        for (; written < games; ++written) {
            const mines::Replay replay = test::playWith(
                {.thinking = [](mines::Idea) { return 150; }}, {{30, 16}, 99}, random);
            mines::writeAnyFile(folder.filePath(QString("%1.evf").arg(written)),
                                test::withPointer(replay), {.player = "Bench"});
        }
        const QTemporaryDir home;
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "XDG_DATA_HOME=" + home.path());
        double peak = 0;
        const auto run = [&] {
            process.start(programPath("surefoot-cli"), {"import", folder.path()});
            while (!process.waitForFinished(20)) {
                peak = std::max(peak, mebibytesOf(QString::number(process.processId()), "VmHWM"));
            }
        };
        report(QString("Importing %1 Expert replays").arg(games), millisecondsOf(run) / 1000,
               "the limit", 30.0 * games / 5000, "s", 1);
        firstPeak = firstPeak > 0 ? firstPeak : peak;
        report("Its peak memory", peak, "with 500", firstPeak, "MiB", 1.25);
        const double again = millisecondsOf(run) / 1000;
        note(QString("A file has %1 KiB. Again: %2 s. ")
                 .arg(QFileInfo(folder.filePath("0.evf")).size() / 1024)
                 .arg(again, 0, 'f', 1) +
             process.readAllStandardOutput().simplified());
    }
}

} // namespace surefoot::bench
