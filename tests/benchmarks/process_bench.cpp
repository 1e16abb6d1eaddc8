#include "bench.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <xcb/xcb.h>

#include <cstdlib>
#include <map>
#include <memory>

namespace surefoot::bench {
namespace {

/// A program whose window is on the screen, as the X server sees it.
class ShownProgram {
public:
    ShownProgram(const QString& name, const QStringList& arguments) {
        xcb_connection_t* const server = xcb_connect(nullptr, nullptr);
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
        // With no window manager a window opens at the corner, over the black root.
        const auto isPainted = [&] {
            const auto request =
                xcb_get_image(server, XCB_IMAGE_FORMAT_Z_PIXMAP, root, 480, 370, 1, 1, ~0U);
            const std::unique_ptr<xcb_get_image_reply_t, decltype(&std::free)> reply(
                xcb_get_image_reply(server, request, nullptr), &std::free);
            return reply && xcb_get_image_data(reply.get())[1] != 0;
        };
        while (isPainted()) {
            QThread::msleep(5);
        }
        startUpTime = millisecondsOf([&] {
            process_.start(programPath(name), arguments);
            for (const QDeadlineTimer patience(20'000); !isPainted(); QThread::usleep(300)) {
                if (patience.hasExpired()) {
                    qFatal("%s showed no window", qPrintable(name));
                }
            }
        });
        xcb_disconnect(server);
    }

    ~ShownProgram() {
        process_.kill();
        process_.waitForFinished();
    }

    double peakMebibytes() const {
        return mebibytesOf(QString::number(process_.processId()), "VmHWM");
    }

    /// The share of one core that all its threads use over some seconds, in percent.
    double load() const {
        const auto busyNanoseconds = [this] {
            double total = 0;
            for (const QString& thread :
                 QDir(folder() + "task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                total += read("task/" + thread + "/schedstat").section(' ', 0, 0).toDouble();
            }
            return total;
        };
        const double before = busyNanoseconds();
        const double waited = millisecondsOf([] { QThread::sleep(5); });
        return (busyNanoseconds() - before) / (waited * 1e4);
    }

    double startUpTime = 0;

private:
    QString folder() const { return QString("/proc/%1/").arg(process_.processId()); }

    QString read(const QString& name) const {
        QFile file(folder() + name);
        return file.open(QFile::ReadOnly) ? file.readAll() : QString();
    }

    QProcess process_;
};

void digAndSettle() {
    QProcess::execute("xdotool", {"mousemove", "480", "370", "click", "1"});
    QThread::sleep(3);
}

} // namespace

void startUp() {
    const QByteArray home = qgetenv("XDG_DATA_HOME");
    fillHistory(home + "/one/surefoot/history.sqlite", 1);
    fillHistory(home + "/many/surefoot/history.sqlite", 100'000);
    std::map<QByteArray, std::vector<double>> times;
    for (int round = 0; round < 41; ++round) {
        times["new"].push_back(ShownProgram("surefoot", {"--level", "expert"}).startUpTime);
        times["bare"].push_back(ShownProgram("surefoot-bare-window", {}).startUpTime);
        for (const char* history : {"/one", "/many"}) {
            qputenv("XDG_DATA_HOME", home + history);
            times[history].push_back(ShownProgram("surefoot", {}).startUpTime);
        }
        qputenv("XDG_DATA_HOME", home);
    }
    const auto median = [&](const char* name) { return percentile(times[name], 0.5); };
    report("Expert on screen, median", median("new"), "a bare Qt window", median("bare"), "ms",
           1.5);
    report("Expert resumed, median", median("/one"), "a bare Qt window", median("bare"), "ms", 1.5);
    report("Expert resumed among 100,000 games, median", median("/many"), "with one game",
           median("/one"), "ms", 1.05);
}

void footprint() {
    note(QString("A bare Qt window holds %1 MiB.")
             .arg(ShownProgram("surefoot-bare-window", {}).peakMebibytes(), 0, 'f', 1));
    {
        const ShownProgram game("surefoot", {"--level", "expert", "--seed", "1"});
        digAndSettle();
        report("Peak memory, Expert in play", game.peakMebibytes(), "the limit", 50, "MiB", 1);
        report("Idle with the clock running", game.load(), "one core", 100, "%", 0.01);
    }
    for (const char* size : {"1000x1000/200000", "1000x1000/10"}) {
        const ShownProgram game("surefoot", {"--size", size, "--seed", "1"});
        digAndSettle();
        report(QString("Peak memory, %1 dug").arg(size), game.peakMebibytes(), "the limit", 200,
               "MiB", 1);
    }
}

} // namespace surefoot::bench
