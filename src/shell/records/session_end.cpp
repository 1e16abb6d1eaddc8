#include "shell/records/session_end.h"

#include <QGuiApplication>

namespace surefoot {
namespace {

struct FlushAtExit {
    ~FlushAtExit() {
        if (archive) {
            archive->flush();
        }
    }

    QPointer<records::Archive> archive;
};

} // namespace

void saveWhenSessionEnds(records::Archive& archive) {
#if QT_CONFIG(sessionmanager)
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &archive, &records::Archive::flush);
#endif
    // Qt calls exit() when the X server goes. That ends the calling thread's objects first, while
    // the statics that the store needs still stand.
    thread_local FlushAtExit atExit;
    atExit.archive = &archive;
}

} // namespace surefoot
