#include "bench.h"
#include "widgets/style.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace surefoot::bench {

void report(const QString& measure, double ours, const QString& baselineName, double baseline,
            const QString& unit, double mostRatio) {
    const double ratio = ours / baseline;
    std::printf("%-46s %9.4g %-4s| %-22s %8.4g | ratio %6.3g, target %-5.3g %s\n",
                qPrintable(measure), ours, qPrintable(unit), qPrintable(baselineName), baseline,
                ratio, mostRatio, ratio <= mostRatio ? "met" : "MISSED");
    std::fflush(stdout);
}

void note(const QString& text) {
    std::puts(qPrintable("  " + text));
    std::fflush(stdout);
}

double percentile(std::vector<double> samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

double mebibytesOf(const QString& process, const QString& field) {
    QFile file("/proc/" + process + "/status");
    const QString status = file.open(QFile::ReadOnly) ? file.readAll() : QString();
    return status.split(field + ':').last().simplified().section(' ', 0, 0).toDouble() / 1024;
}

QString programPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

} // namespace surefoot::bench

int main(int argc, char* argv[]) {
    using namespace surefoot::bench;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", "xcb");
    const QApplication application(argc, argv);
    QApplication::setStyle(new surefoot::Style);

    const std::pair<QString, void (*)()> benchmarks[] = {
        {"start-up", startUp},    {"footprint", footprint},   {"generator", generator},
        {"clicks", clicks},       {"flood", flood},           {"odds", odds},
        {"player", player},       {"statistics", statistics}, {"side-games", sideGames},
        {"huge", hugeBoards},     {"refusals", refusals},     {"estimates", estimates},
        {"forgiving", forgiving}, {"saving", saving},         {"study", studying},
        {"orders", orders},       {"fewest", fewest},         {"archive", archive},
        {"pictures", pictures},   {"grids", grids},           {"puzzles", puzzles},
        {"candy", candyBots},
    };
    QStringList names;
    for (const auto& [name, run] : benchmarks) {
        names << name;
    }
    const QStringList wanted = argc > 1 ? QApplication::arguments().mid(1) : names;
    for (const QString& name : wanted) {
        if (!names.contains(name)) {
            note("There is no benchmark " + name + ". There are: " + names.join(", "));
            return 2;
        }
        benchmarks[names.indexOf(name)].second();
    }
    return 0;
}
