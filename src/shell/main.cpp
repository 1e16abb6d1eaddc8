#include "records/schema.h"
#include "runtime/languages.h"
#include "runtime/program.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/main_window.h"
#include "shell/records/session_end.h"
#include "shell/window_settings.h"
#include "widgets/style.h"

#include <QApplication>

using namespace surefoot;

int main(int argc, char* argv[]) {
    nameApplication();
    surviveFileSizeLimit();
    const Games games = allGames();
    SettingsStore store;
    std::optional<Launch> launch;
    {
        // Without the window system, so that help and errors need no display.
        const QCoreApplication console(argc, argv);
        useLanguage(store.load()[kLanguage]);
        const int status = reportingErrors("surefoot", [&] {
            launch = parseLaunch(QCoreApplication::arguments().mid(1), store.load(), games);
            return 0;
        });
        if (!launch) {
            return status;
        }
    }

    QApplication::setDesktopFileName("surefoot");
    const QApplication application(argc, argv);
    QApplication::setStyle(new Style);
    records::AsyncHistory history(records::historyPath());
    MainWindow window(games, store, history, *launch);
    saveWhenSessionEnds(history);
    quitOnSignals();
    window.show();
    return QApplication::exec();
}
