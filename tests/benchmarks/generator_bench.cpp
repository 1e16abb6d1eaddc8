#include "bench.h"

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
    report("No-guess 30x16/99, one thread", ourTimePerBoard("30x16/99", 1000), "sgt-mines",
           timePerBoard(peer, "--generate %1 30x16n99", 1000), "ms", 1);
}

} // namespace surefoot::bench
