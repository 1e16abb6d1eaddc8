#include "bench.h"
#include "mines/rules/measures.h"
#include "mines/solver/workable_mines.h"

#include <QProcess>
#include <QStandardPaths>

namespace surefoot::bench {
namespace {

/// The whole program's time for each board, with its start and its output.
double timePerBoard(const QString& program, const QString& arguments, int boards) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double time = millisecondsOf([&] {
        process.start(program, arguments.arg(boards).split(' '));
        process.waitForFinished(-1);
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        qFatal("%s failed", qPrintable(program));
    }
    return time / boards;
}

double ourTimePerBoard(const QString& size, int boards) {
    return timePerBoard(programPath("surefoot-cli"),
                        "generate --threads 1 --seed 1 --count %1 --size " + size, boards);
}

} // namespace

void generator() {
    const QString peer = QStandardPaths::findExecutable("sgt-mines");
    if (peer.isEmpty()) {
        note("Skipped the generator: its peer, sgt-mines, is not installed.");
        return;
    }
    const auto race = [&](const QString& size, int ourBoards, int theirBoards, double mostRatio) {
        const QString theirSize = QString(size).replace('/', 'n');
        report("No-guess " + size + ", one thread", ourTimePerBoard(size, ourBoards), "sgt-mines",
               timePerBoard(peer, "--generate %1 " + theirSize, theirBoards), "ms", mostRatio);
    };
    race("30x16/99", 1000, 1000, 0.2);
    race("30x16/170", 1000, 40, 0.2);
    race("100x100/2000", 500, 20, 0.1);
    report("No-guess 30x16/200", ourTimePerBoard("30x16/200", 1000), "the limit", 1000, "ms", 1);
    // In turns, since the machine's speed drifts by more than this ratio has to spare.
    std::vector<double> huge;
    std::vector<double> large;
    for (int round = 0; round < 7; ++round) {
        huge.push_back(ourTimePerBoard("1000x1000/200000", 10));
        large.push_back(ourTimePerBoard("100x100/2000", 1000));
    }
    report("No-guess 1000x1000/200000, median", percentile(huge, 0.5), "our 100x100/2000",
           percentile(large, 0.5), "ms", 150);

    for (const int mines : {170, 200}) {
        const auto meanBbbv = [mines](mines::Mode mode) {
            double sum = 0;
            for (int board = 0; board < 1000; ++board) {
                sum += bbbv(
                    mines::generate({{{30, 16}, mines}, {15, 8}, mode}, Random(1, board))->layout);
            }
            return sum / 1000;
        };
        const double ours = meanBbbv(mines::Mode::NoGuess);
        note(QString("30x16/%1 has a mean 3BV of %2, which is %3% of that of random boards "
                     "(target: 70%).")
                 .arg(mines)
                 .arg(ours, 0, 'f', 0)
                 .arg(100 * ours / meanBbbv(mines::Mode::Classic), 0, 'f', 0));
    }
}

void refusals() {
    using namespace mines;
    // Between them, each kind of work that a search can spend its time on.
    const std::pair<BoardSize, Grade> requests[] = {{{{100, 100}, 7000}, {}},
                                                    {{{50, 50}, 2000}, {}},
                                                    {{{1000, 2}, 501}, {}},
                                                    {{{100, 100}, 4000}, Logic::MineCount},
                                                    {{{32, 32}, 0}, Logic::MineCount},
                                                    {{{316, 316}, 70'000}, {}},
                                                    {{{1000, 1000}, 500'000}, {}},
                                                    {{{1000, 1000}, 700'000}, {}}};
    for (const auto& [size, grade] : requests) {
        const BoardRequest request{.size = size, .start = size.grid.centre(), .grade = grade};
        bool found = false;
        const double time =
            millisecondsOf([&] { found = generate(request, Random(1)).has_value(); });
        report(QString("%1 %2x%3/%4%5")
                   .arg(found ? "Finding" : "Refusing")
                   .arg(size.grid.width)
                   .arg(size.grid.height)
                   .arg(size.mines)
                   .arg(grade ? ", graded" : ""),
               time, "the limit", std::clamp(0.3 * size.grid.tileCount(), 3000.0, 30'000.0), "ms",
               1);
        int workable = 0;
        const double more = millisecondsOf([&] { workable = findWorkableMines(request); });
        note(QString("The window takes %1 ms more to offer %2 mines.")
                 .arg(more, 0, 'f', 0)
                 .arg(workable));
    }
}

} // namespace surefoot::bench
