#include "records/schema.h"
#include "runtime/languages.h"
#include "runtime/program.h"
#include "shell/launch.h"
#include "shell/main_window.h"
#include "shell/records/session_end.h"
#include "shell/widgets/style.h"

#include <QApplication>

using namespace surefoot;

int main(int argc, char* argv[]) {
    nameApplication();
    surviveFileSizeLimit();
    SettingsStore store;
    std::optional<Launch> launch;
    {
        // Without the window system, so that help and errors need no display.
        const QCoreApplication console(argc, argv);
        useLanguage(store.load().language);
        const int status = reportingErrors("surefoot", [&] {
            launch = parseLaunch(QCoreApplication::arguments().mid(1), store.load());
            return 0;
        });
        if (!launch) {
            return status;
        }
    }

    QApplication::setDesktopFileName("surefoot");
    const QApplication application(argc, argv);
    QApplication::setStyle(new Style);
    records::Archive archive(records::historyPath());
    MainWindow window(store, archive, *launch);
    saveWhenSessionEnds(archive);
    quitOnSignals();
    window.show();
    return QApplication::exec();
}
