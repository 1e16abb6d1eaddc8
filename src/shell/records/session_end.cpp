#include "shell/records/session_end.h"

#include <QGuiApplication>

namespace surefoot {
namespace {

struct FlushAtExit {
    ~FlushAtExit() {
        if (history) {
            history->flush();
        }
    }

    QPointer<records::AsyncHistory> history;
};

} // namespace

void saveWhenSessionEnds(records::AsyncHistory& history) {
#if QT_CONFIG(sessionmanager)
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &history,
                     &records::AsyncHistory::flush);
#endif
#ifdef Q_OS_UNIX
    // Qt calls exit() when the X server goes. That ends the calling thread's objects first, while
    // the statics that the store needs still stand.
    thread_local FlushAtExit atExit;
    atExit.history = &history;
#endif
}

} // namespace surefoot
