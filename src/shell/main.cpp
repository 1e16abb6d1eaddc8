#include "records/schema.h"
#include "runtime/console.h"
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

namespace {

/// Finder hands a file to the application, and it is the window that opens files.
class Application : public QApplication {
public:
    using QApplication::QApplication;

protected:
    bool event(QEvent* event) override {
        for (QWidget* const window :
             event->type() == QEvent::FileOpen ? topLevelWidgets() : QWidgetList()) {
            if (qobject_cast<MainWindow*>(window) != nullptr) {
                return sendEvent(window, event);
            }
        }
        return QApplication::event(event);
    }
};

} // namespace

int main(int argc, char* argv[]) {
    prepareConsole();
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

    // Flatpak renames the desktop entry, by which Wayland finds the window's icon.
    QApplication::setDesktopFileName(qEnvironmentVariable("FLATPAK_ID", "surefoot"));
    const Application application(argc, argv);
    QApplication::setStyle(new Style);
    records::AsyncHistory history(records::historyPath());
    MainWindow window(games, store, history, *launch);
    saveWhenSessionEnds(history);
    quitOnSignals();
    window.show();
    return QApplication::exec();
}
